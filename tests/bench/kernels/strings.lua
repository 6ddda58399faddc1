local byte, find, upper = string.byte, string.find, string.upper

-- Lua has upper case in its library, so it is spared one of the loops.
---@type fun(round: integer): integer
local function kernel(round)
  local total = 0
  for line = 1, 2000 do
    local text = upper("score " .. (line * 37 + round) .. " for the hamster at level " .. line)
    for i = 1, #text do total = total + byte(text, i) * i end
    total = total + find(text, "LEVEL", 1, true)
  end
  return total
end
