---@type fun(round: integer): integer
local function kernel(round)
  local total = 0
  for i = 1, 3000 do
    local n = i * 7919 + round
    while n > 0 do total = total + n % 10; n = floor(n / 10) end
    local a, b = i * 31 + round, 46368
    while b > 0 do a, b = b, a % b end
    total = total + a
    n = i + round
    while n > 1 do
      if n % 2 == 0 then n = n / 2 else n = 3 * n + 1 end
      total = total + 1
    end
  end
  return total
end
