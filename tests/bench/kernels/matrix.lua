local left, right = zeros(3600), zeros(3600)

---@type fun(round: integer): integer
local function kernel(round)
  local n, a, b, total = 60, left, right, 0
  for i = 0, n * n - 1 do a[i + 1] = (i + round) % 13; b[i + 1] = (i * 3) % 11 end
  for i = 0, n - 1 do
    for j = 1, n do
      local sum = 0
      for k = 1, n do sum = sum + a[i * n + k] * b[(k - 1) * n + j] end
      total = total + sum * j
    end
  end
  return total
end
