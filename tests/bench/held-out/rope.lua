local abs, link = math.abs, 400

---@type fun(n: integer): integer
local function sign(n) return n > 0 and 1 or n < 0 and -1 or 0 end

---@type fun(a: table, b: table)
local function tighten(a, b)
  local dx, dy = abs(b.x - a.x), abs(b.y - a.y)
  local length = dx > dy and dx + floor(dy * 3 / 8) or dy + floor(dx * 3 / 8)
  if length <= link then return end
  local pull_x = floor(dx * (length - link) / (length * 2)) * sign(b.x - a.x)
  local pull_y = floor(dy * (length - link) / (length * 2)) * sign(b.y - a.y)
  a.x, a.y, b.x, b.y = a.x + pull_x, a.y + pull_y, b.x - pull_x, b.y - pull_y
end

---@type fun(round: integer): integer
local function kernel(round)
  local rope, total = {}, 0
  for i = 0, 23 do rope[i + 1] = {x = i * 300, y = 0, old_x = i * 300, old_y = 0} end
  for tick = 1, 500 do
    for i = 2, 24 do
      local knot = rope[i]
      local vx, vy = knot.x - knot.old_x, knot.y - knot.old_y
      knot.old_x, knot.old_y = knot.x, knot.y
      knot.x, knot.y = knot.x + vx - sign(vx), knot.y + vy - sign(vy) + 6
    end
    for _ = 1, 5 do
      rope[1].x, rope[1].y = abs((tick + round) % 120 - 60) * 40, 0
      for i = 2, 24 do tighten(rope[i - 1], rope[i]) end
    end
    total = total + abs(rope[#rope].x) + abs(rope[#rope].y)
  end
  return total
end
