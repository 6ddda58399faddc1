local side, cells, next_cells = 64, zeros(4096), zeros(4096)

---@type fun(round: integer): integer
local function kernel(round)
  local side, cells, next_cells, alive = side, cells, next_cells, 0
  for i = 0, side * side - 1 do cells[i + 1] = (i * i + round) % 7 < 3 and 1 or 0 end
  for _ = 1, 10 do
    for y = 1, side - 2 do
      for x = 2, side - 1 do
        local at = y * side + x
        local around = cells[at - 65] + cells[at - 64] + cells[at - 63] + cells[at - 1] + cells[at + 1]
          + cells[at + 63] + cells[at + 64] + cells[at + 65]
        if around == 3 or (around == 2 and cells[at] == 1) then
          next_cells[at] = 1; alive = alive + 1
        else
          next_cells[at] = 0
        end
      end
    end
    for at = 1, side * side do cells[at] = next_cells[at] end
  end
  return alive
end
