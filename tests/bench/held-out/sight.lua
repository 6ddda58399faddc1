local abs, walls = math.abs, zeros(4096)

---@type fun(x: integer, y: integer, to_x: integer, to_y: integer): integer
local function can_see(x, y, to_x, to_y)
  local dx, dy, sx, sy = abs(to_x - x), abs(to_y - y), to_x < x and -1 or 1, to_y < y and -1 or 1
  local drift = dx - dy
  while x ~= to_x or y ~= to_y do
    if walls[y * 64 + x + 1] ~= 0 then return 0 end
    local twice = 2 * drift
    if twice > -dy then drift = drift - dy; x = x + sx end
    if twice < dx then drift = drift + dx; y = y + sy end
  end
  return 1
end

---@type fun(round: integer): integer
local function kernel(round)
  local seen = 0
  for y = 0, 63 do for x = 0, 63 do walls[y * 64 + x + 1] = (x * x + y * 7 + round) % 61 == 0 and 1 or 0 end end
  for y = 0, 63 do for x = 0, 63 do seen = seen + can_see(20, 30, x, y) + can_see(45, 12, x, y) end end
  return seen
end
