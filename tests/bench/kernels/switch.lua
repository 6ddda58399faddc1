local program = zeros(64)

---@type fun(round: integer): integer
local function kernel(round)
  local program, at, a, b = program, 1, 1, 2
  for i = 0, 63 do program[i + 1] = floor((i * i + 3 * i + round) / 3) % 8 end
  for i = 1, 150000 do
    local op = program[at]
    if op == 0 then a = a + b
    elseif op == 1 then b = b + 3
    elseif op == 2 then a = a * 3 + 1
    elseif op == 3 then if a > b then a = a - b else b = b - a end
    elseif op == 4 then b = b + a + 7
    elseif op == 5 then if a < 500 then at = at + 1 end
    elseif op == 6 then a = a + i
    else b = 5 end
    if a > 100000 then a = 17 end
    if b > 100000 then b = 29 end
    at = at + 1
    if at > 64 then at = 1 end
  end
  return a + b
end
