local min, side, crate_count, turntable, press, dock = math.min, 24, 30, 4, 5, 6
local map, step_x, step_y = zeros(side * side), {0, 1, 0, -1}, {-1, 0, 1, 0}

---@type fun(crate: {x: integer, y: integer, direction: integer, worth: integer}): integer
local function ride(crate)
  local at, shipped = crate.y * side + crate.x + 1, 0
  local tile = map[at]
  if tile == turntable then crate.direction = (crate.direction + 1) % 4
  elseif tile == press then crate.worth = min(crate.worth + 5, 99)
  elseif tile == dock then shipped, crate.worth = crate.worth, 1
  else crate.direction, map[at] = tile, (tile + 1) % 4 end
  local way = crate.direction + 1
  crate.x, crate.y = (crate.x + step_x[way]) % side, (crate.y + step_y[way]) % side
  return shipped
end

---@type fun(round: integer): integer
local function kernel(round)
  local crates, shipped = {}, 0
  for y = 0, side - 1 do
    for x = 0, side - 1 do map[y * side + x + 1] = (x * x * 3 + y * 11 + x * y + round) % 31 % 7 end
  end
  for i = 0, crate_count - 1 do
    crates[i + 1] = {x = i * 5 % side, y = floor(i * 7 / 9), direction = i % 4, worth = 0}
  end
  for _ = 1, 1200 do
    for i = 1, crate_count do shipped = shipped + ride(crates[i]) end
  end
  return shipped
end
