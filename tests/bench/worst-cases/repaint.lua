local map = zeros(4096)

---@type fun(round: integer): integer
local function kernel(round)
  local total = 0
  for _ = 1, 20 do
    for y = 0, 63 do
      for x = 0, 63 do
        map[y * 64 + x + 1] = (map[y * 64 + x + 1] + x + y + round) % 100
        total = total + map[y * 64 + 64 - x]
      end
    end
  end
  return total
end
