local side, solid, noise = 32, 15, 0
local walls, hero = zeros(side * side), {x = 0, y = 0, direction = 0}
local step_x, step_y, wall_bit = {0, 1, 0, -1}, {-1, 0, 1, 0}, {1, 2, 4, 8}

---@type fun(x: integer, y: integer): boolean
local function undug(x, y) return x >= 0 and y >= 0 and x < side and y < side and walls[y * side + x + 1] == solid end

---@type fun(x: integer, y: integer, way: integer)
local function knock_through(x, y, way)
  local at = y * side + x + 1
  walls[at] = walls[at] - wall_bit[way + 1]
end

---@type fun(x: integer, y: integer): integer?
local function pick_way(x, y)
  noise = (noise * 75 + 74) % 65537
  local first = floor(noise / 8)
  for turn = 0, 3 do
    local way = (first + turn) % 4
    if undug(x + step_x[way + 1], y + step_y[way + 1]) then return way end
  end
end

---@type fun()
local function dig()
  for at = 1, side * side do walls[at] = solid end
  local trail, depth = {0}, 1
  while depth > 0 do
    local x, y = trail[depth] % side, floor(trail[depth] / side)
    local way = pick_way(x, y)
    if way then
      knock_through(x, y, way)
      x, y, depth = x + step_x[way + 1], y + step_y[way + 1], depth + 1
      knock_through(x, y, (way + 2) % 4)
      trail[depth] = y * side + x
    else
      depth = depth - 1
    end
  end
end

---@type fun(way: integer): boolean
local function blocked(way)
  local bits, wall = walls[hero.y * side + hero.x + 1], wall_bit[way + 1]
  return band(bits, wall) ~= 0
end

---@type fun(round: integer): integer
local function kernel(round)
  local steps = 0
  noise = round
  for _ = 1, 3 do
    dig()
    hero.x, hero.y, hero.direction = 0, 0, 1
    while hero.x < side - 1 or hero.y < side - 1 do
      local way = (hero.direction + 1) % 4
      while blocked(way) do way = (way + 3) % 4 end
      hero.x, hero.y, hero.direction = hero.x + step_x[way + 1], hero.y + step_y[way + 1], way
      steps = steps + 1
    end
  end
  return steps
end
