local seed = 0

---@type fun(sides: integer): integer
local function roll(sides)
  seed = (seed * 1103 + 12345) % 65521
  return floor(seed / 16) % sides + 1
end

---@type fun(attack: integer, defence: integer): integer
local function damage(attack, defence)
  local amount = attack + roll(6) - floor(defence / 2)
  if roll(20) == 20 then amount = amount * 2 end
  if amount < 1 then amount = 1 end
  return amount
end

---@type fun(round: integer): integer
local function kernel(round)
  local wins = 0
  seed = round
  for _ = 1, 2000 do
    local hero_hp, foe_hp, potions = 60, 50 + roll(30), 2
    while hero_hp > 0 and foe_hp > 0 do
      if hero_hp < 15 and potions > 0 then potions = potions - 1; hero_hp = hero_hp + 20
      else foe_hp = foe_hp - damage(7, 6) end
      if foe_hp > 0 then hero_hp = hero_hp - damage(8, 5) end
    end
    if hero_hp > 0 then wins = wins + hero_hp end
  end
  return wins
end
