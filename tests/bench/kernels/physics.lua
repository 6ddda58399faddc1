-- The map and the hero are Lua tables here, which costs Lua less than calling an engine in C would.
local walls, hero = zeros(4096), {x = 0, y = 0}
local x, y, vx, vy = 0, 0, 0, 0

---@type fun(px: integer, py: integer, side: integer): boolean
local function blocked(px, py, side)
  local bits = walls[floor(py / 200) * 64 + floor(px / 200) + 1]
  return band(bits, side) ~= 0
end

---@type fun()
local function step()
  vy = vy + 25
  if vy > 100 then vy = 100 end
  if vx > 0 and (blocked(x + vx + 199, y, 8) or blocked(x + vx + 199, y + 199, 8)) then vx = -vx
  elseif vx < 0 and (blocked(x + vx, y, 2) or blocked(x + vx, y + 199, 2)) then vx = -vx
  else x = x + vx end
  if vy > 0 and (blocked(x, y + vy + 199, 1) or blocked(x + 199, y + vy + 199, 1)) then vy = -170
  elseif vy < 0 and (blocked(x, y + vy, 4) or blocked(x + 199, y + vy, 4)) then vy = 0
  else y = y + vy end
  hero.x, hero.y = floor(x / 10), floor(y / 10)
end

---@type fun(round: integer): integer
local function kernel(round)
  for j = 0, 31 do
    for i = 0, 63 do
      walls[j * 64 + i + 1] = (i == 0 or i == 63 or j == 0 or j == 31 or (i * 5 + j * 3) % 17 == 0) and 15 or 0
    end
  end
  x, y, vx, vy = 200, 200, 40 + round % 50, 0
  local total = 0
  for _ = 1, 40000 do
    step()
    total = total + hero.x + hero.y
  end
  return total
end
