---@type fun(round: integer): integer
local function kernel(round)
  local size, total = 100000 + round, 0
  local composite = zeros(size)
  for i = 2, size do
    if composite[i] == 0 then
      total = total + 1
      for j = i + i, size, i do composite[j] = 1 end
    end
  end
  return total
end
