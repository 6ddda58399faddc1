local max, villagers, hunger, fatigue, grain, coins = math.max, 20, 1, 2, 3, 4

---@alias Chore {run: (fun(node: Chore, who: integer[]): boolean), stat: integer?, amount: integer?, [integer]: Chore}

---@type fun(node: Chore, who: integer[]): boolean
local function at_least(node, who) return who[node.stat] >= node.amount end

---@type fun(node: Chore, who: integer[]): boolean
local function change(node, who)
  who[node.stat] = max(who[node.stat] + node.amount, 0)
  return true
end

---@type fun(node: Chore, who: integer[]): boolean
local function all_of(node, who)
  for i = 1, #node do if not node[i]:run(who) then return false end end
  return true
end

---@type fun(node: Chore, who: integer[]): boolean
local function any_of(node, who)
  for i = 1, #node do if node[i]:run(who) then return true end end
  return false
end

---@type fun(stat: integer, amount: integer): Chore
local function needs(stat, amount) return {run = at_least, stat = stat, amount = amount} end

---@type fun(stat: integer, amount: integer): Chore
local function gains(stat, amount) return {run = change, stat = stat, amount = amount} end

---@type fun(round: integer): integer
local function kernel(round)
  local food = {run = any_of,
    {run = all_of, needs(grain, 3), gains(grain, -3)}, {run = all_of, needs(coins, 5), gains(coins, -5)}}
  local tree = {run = any_of,
    {run = all_of, needs(hunger, 30), food, gains(hunger, -25)},
    {run = all_of, needs(fatigue, 40), gains(fatigue, -35)},
    {run = all_of, needs(grain, 12), gains(grain, -11), gains(coins, 4 + round % 5)},
    {run = all_of, gains(grain, 2), gains(fatigue, 7)}}
  local village, total = {}, 0
  for i = 0, villagers - 1 do village[i + 1] = {(i * 7 + round) % 30, i * 2, i % 5, 0} end
  for hour = 1, 350 do
    for i = 1, villagers do
      local who = village[i]
      who[hunger] = who[hunger] + 1 + (hour + i - 1) % 4
      tree:run(who)
      total = total + who[coins] + who[grain]
    end
  end
  return total
end
