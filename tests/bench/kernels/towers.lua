---@type fun(tower: table, creeps: table[]): table?
local function nearest(tower, creeps)
  local best, found = 6400, nil
  for i = 1, #creeps do
    local creep = creeps[i]
    local dx, dy = creep.x - tower.x, creep.y - tower.y
    if dx * dx + dy * dy < best then best, found = dx * dx + dy * dy, creep end
  end
  return found
end

---@type fun(round: integer): integer
local function kernel(round)
  local towers, creeps, kills = {}, {}, 0
  for i = 0, 19 do towers[i + 1] = {x = i * 53 % 320, y = i * 29 % 200} end
  for i = 0, 59 do creeps[i + 1] = {x = (i * 17 + round) % 320, y = i * 71 % 200, health = 9} end
  for _ = 1, 60 do
    for i = 0, 59 do
      local creep = creeps[i + 1]
      creep.x = (creep.x + i % 3 + 1) % 320
    end
    for i = 0, 19 do
      local creep = nearest(towers[i + 1], creeps)
      if creep then
        creep.health = creep.health - 1
        if creep.health == 0 then creep.x, creep.health, kills = 0, 9, kills + i end
      end
    end
  end
  return kills
end
