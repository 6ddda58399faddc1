local air, sand, rock, map = 0, 1, 2, zeros(4096)

---@type fun(x: integer, y: integer, to_x: integer): boolean
local function fall_to(x, y, to_x)
  if map[(y + 1) * 64 + to_x + 1] ~= air then return false end
  map[y * 64 + x + 1], map[(y + 1) * 64 + to_x + 1] = air, sand
  return true
end

---@type fun(round: integer): integer
local function kernel(round)
  local moves = 0
  for y = 0, 63 do
    for x = 0, 63 do
      if x == 0 or x == 63 or y == 63 or (x * 7 + y * y + round) % 23 == 0 then
        map[y * 64 + x + 1] = rock
      else
        map[y * 64 + x + 1] = y < 24 and (x * x + y + round) % 3 == 0 and sand or air
      end
    end
  end
  for _ = 1, 20 do
    for y = 62, 0, -1 do
      for x = 1, 62 do
        if map[y * 64 + x + 1] == sand and (fall_to(x, y, x) or fall_to(x, y, x - 1) or fall_to(x, y, x + 1)) then
          moves = moves + 1
        end
      end
    end
  end
  return moves
end
