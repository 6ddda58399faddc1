local abs = math.abs

---@type fun(count: integer, seed: integer): table[]
local function create_things(count, seed)
  local list = {}
  for i = 1, count do list[i] = {x = (i * 37 + seed) % 320, y = i * 91 % 200, vx = i % 5 + 1, vy = i % 3 + 1} end
  return list
end

---@type fun(list: table[])
local function move_things(list)
  for i = 1, #list do
    local thing = list[i]
    thing.x, thing.y = thing.x + thing.vx, thing.y + thing.vy
    if thing.x >= 320 then thing.x = thing.x - 320 end
    if thing.y >= 200 then thing.y = thing.y - 200 end
  end
end

---@type fun(round: integer): integer
local function kernel(round)
  local bullets, enemies, hits = create_things(100, round), create_things(30, 7), 0
  for _ = 1, 40 do
    move_things(bullets); move_things(enemies)
    for i = 1, 100 do
      local bullet = bullets[i]
      for j = 1, 30 do
        local enemy = enemies[j]
        if abs(bullet.x - enemy.x) < 12 and abs(bullet.y - enemy.y) < 12 then hits = hits + j - 1 end
      end
    end
  end
  return hits
end
