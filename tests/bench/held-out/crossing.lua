local lanes, cars_per_lane, road_length, lane_height = 8, 5, 360, 20

---@alias Body {x: integer, y: integer, width: integer, height: integer}
---@alias Lane {y: integer, speed: integer, cars: Body[]}

---@type fun(lane: Lane)
local function drive(lane)
  local cars = lane.cars
  for i = 1, #cars do
    local car = cars[i]
    car.x = (car.x + lane.speed) % road_length
  end
end

---@type fun(frog: Body, road: Lane[]): boolean
local function is_hit(frog, road)
  if frog.y >= lanes * lane_height then return false end
  local lane = road[floor(frog.y / lane_height) + 1]
  local cars = lane.cars
  for i = 1, #cars do
    local car = cars[i]
    local y = lane.y + car.y
    if frog.x < car.x + car.width and car.x < frog.x + frog.width
      and frog.y < y + car.height and y < frog.y + frog.height then return true end
  end
  return false
end

---@type fun(frog: Body, tick: integer, round: integer)
local function restart(frog, tick, round) frog.x, frog.y = 40 + (tick * 13 + round) % 240, lanes * lane_height + 4 end

---@type fun(round: integer): integer
local function kernel(round)
  local road, frog, score = {}, {x = 0, y = 0, width = 12, height = 12}, 0
  for i = 0, lanes - 1 do
    local cars = {}
    for j = 0, cars_per_lane - 1 do
      cars[j + 1] = {x = j * 70 + i * 5, y = 2, width = 16 + (i + j) % 3 * 8, height = 16}
    end
    road[i + 1] = {y = i * lane_height, speed = (1 + (i + round) % 3) * (i % 2 * 2 - 1), cars = cars}
  end
  restart(frog, 0, round)
  for tick = 1, 1600 do
    for i = 1, lanes do drive(road[i]) end
    if is_hit(frog, road) then
      score = score + 1
      restart(frog, tick, round)
    elseif frog.y < lane_height then
      score = score + 100 + frog.x
      restart(frog, tick, round)
    elseif tick % 3 == 0 then
      frog.y = frog.y - lane_height
      if is_hit(frog, road) then frog.y = frog.y + lane_height end
    end
  end
  return score
end
