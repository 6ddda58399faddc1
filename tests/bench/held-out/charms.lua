local health, charms, turns, noise = zeros(8), {}, zeros(32), 0

---@type (fun(hp: integer, turn: integer): integer)[]
local kinds = {
  function(hp) return hp - floor(hp / 16) - 1 end,
  function(hp) return hp + floor((1000 - hp) / 8) end,
  function(hp, turn) return hp - turn * 3 end,
  function(hp, turn) return turn == 1 and floor(hp / 2) or hp end,
}

---@type fun(slot: integer)
local function cast(slot)
  noise = (noise * 75 + 74) % 65537
  turns[slot], charms[slot] = floor(noise / 4) % 9 + 1, kinds[noise % 4 + 1]
end

---@type fun(round: integer): integer
local function kernel(round)
  local total = 0
  noise = round
  for who = 1, 8 do health[who] = 1000 end
  for slot = 1, 32 do cast(slot) end
  for _ = 1, 2000 do
    for who = 1, 8 do
      local hp = health[who]
      for slot = who * 4 - 3, who * 4 do
        hp = charms[slot](hp, turns[slot])
        if hp <= 0 then hp, total = 1000, total + 500 end
        turns[slot] = turns[slot] - 1
        if turns[slot] == 0 then cast(slot) end
      end
      health[who], total = hp, total + hp
    end
  end
  return total
end
