---@type fun(n: integer): integer
local function fib(n)
  if n < 2 then return n end
  return fib(n - 1) + fib(n - 2)
end

---@type fun(x: integer, y: integer, z: integer): integer
local function tak(x, y, z)
  if y >= x then return z end
  return tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y))
end

---@type fun(round: integer): integer
local function kernel(round)
  return fib(24 + round % 2) + tak(18, 12, 5 + round % 2)
end
