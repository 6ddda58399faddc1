local abs, remove = math.abs, table.remove

---@alias Box {x: integer, y: integer, width: integer, height: integer, hits: integer?}
local wall_top = 20

---@type fun(level: integer): Box[]
local function build_wall(level)
  local wall = {}
  for i = 0, 49 do
    local x, y = i % 10 * 32, wall_top + floor(i / 10) * 12
    wall[i + 1] = {x = x, y = y, width = 30, height = 10, hits = (i + level) % 3 + 1}
  end
  return wall
end

---@type fun(a: Box, b: Box): boolean
local function collide(a, b)
  return a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height
end

---@type fun(wall: Box[], ball: Box): integer
local function strike(wall, ball)
  for i = 1, #wall do
    local brick = wall[i]
    if collide(ball, brick) then
      brick.hits = brick.hits - 1
      if brick.hits == 0 then remove(wall, i) end
      return 60 - (brick.y - wall_top)
    end
  end
  return 0
end

---@type fun(round: integer): integer
local function kernel(round)
  local wall, ball = {}, {x = 10 + round * 7 % 300, y = 150, width = 6, height = 6}
  local dx, dy, score = 3, -4, 0
  for tick = 1, 3000 do
    if #wall < 5 then wall, ball.y = build_wall(round + tick), 150 end
    ball.x, ball.y = ball.x + dx, ball.y + dy
    if ball.x <= 0 then dx = abs(dx) elseif ball.x >= 314 then dx = -abs(dx) end
    if ball.y <= 0 then dy = 4 end
    if ball.y >= 190 then dx, dy = (dx < 0 and -1 or 1) * (tick % 5 + 1), -4 end
    local points = strike(wall, ball)
    if points > 0 then score, dy = score + points, -dy end
  end
  return score
end
