---@type fun(n: integer, lowest: integer, highest: integer): integer
local function limit(n, lowest, highest)
  if n < lowest then return lowest end
  if n > highest then return highest end
  return n
end

---@type fun(a: integer, a_size: integer, b: integer, b_size: integer): boolean
local function overlaps(a, a_size, b, b_size)
  return a < b + b_size and b < a + a_size
end

---@type fun(n: integer, target: integer, step: integer): integer
local function approach(n, target, step)
  return n + limit(target - n, -step, step)
end

---@type fun(round: integer): integer
local function kernel(round)
  local x, target, hits = 0, 0, 0
  for _ = 1, 100000 do
    target = target + 7
    if target > 900 + round then target = 0 end
    x = approach(x, target, 11)
    if overlaps(x, 20, target, 16) then hits = hits + limit(x, 100, 800) end
  end
  return hits
end
