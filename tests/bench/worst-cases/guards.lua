local abs, hero, catches = math.abs, {x = 0, y = 0}, 0
local patrol, chase, rest

---@type fun(n: integer): integer
local function sign(n) return n > 0 and 1 or n < 0 and -1 or 0 end

---@type fun(who: table): integer
local function gap_to_hero(who) return abs(who.x - hero.x) + abs(who.y - hero.y) end

---@type fun(who: table): function
function patrol(who)
  local x, y, d = who.x, who.y, who.dir
  if d == 0 then y = y - 2 elseif d == 1 then x = x + 2 elseif d == 2 then y = y + 2 else x = x - 2 end
  if x < 0 or y < 0 or x > 600 or y > 600 then who.dir = (d + 1) % 4 else who.x, who.y = x, y end
  return gap_to_hero(who) < 120 and chase or patrol
end

---@type fun(who: table): function
function chase(who)
  who.x, who.y = who.x + sign(hero.x - who.x) * 2, who.y + sign(hero.y - who.y) * 2
  local gap = gap_to_hero(who)
  if gap < 20 then catches, who.timer = catches + 1, 60; return rest end
  return gap > 160 and patrol or chase
end

---@type fun(who: table): function
function rest(who)
  who.timer = who.timer - 1
  return who.timer ~= 0 and rest or patrol
end

---@type fun(round: integer): integer
local function kernel(round)
  local guards, total = {}, 0
  catches = 0
  for i = 0, 39 do
    guards[i + 1] = {x = (i * 7 + round) % 30 * 20, y = i * 11 % 30 * 20, dir = i % 4, state = patrol, timer = 0}
  end
  for tick = 1, 1250 do
    hero.x, hero.y = 20 + abs(tick * 3 % 1120 - 560), 20 + abs(tick * 2 % 1120 - 560)
    for i = 1, 40 do
      local who = guards[i]
      who.state = who.state(who)
    end
  end
  for i = 1, 40 do total = total + guards[i].x + guards[i].y end
  return total + catches * 100
end
