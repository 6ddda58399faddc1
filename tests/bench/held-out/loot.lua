---@type fun(round: integer): integer
local function kernel(round)
  local best, total = zeros(1001), 0
  for item = 1, 150 do
    local weight = (item * 13 + round) % 40 + 1
    local worth = (item * item + round) % 90 + weight
    for room = 1001, weight + 1, -1 do
      if best[room - weight] + worth > best[room] then best[room] = best[room - weight] + worth end
    end
  end
  for room = 101, 1001, 100 do total = total + best[room] end
  return total
end
