---@type fun(round: integer): integer
local function kernel(round)
  local total = 0
  for py = 0, 47 do
    for px = 0, 63 do
      local x, y, xx, yy, steps = 0, 0, 0, 0, 0
      while steps < 100 and xx + yy <= 16384 do
        y = floor((x * y + 134217728) / 2048) - 65536 + py * 200 - 4800
        x = xx - yy + px * 180 - 8400 + round % 100
        xx, yy = floor(x * x / 4096), floor(y * y / 4096)
        steps = steps + 1
      end
      total = total + steps
    end
  end
  return total
end
