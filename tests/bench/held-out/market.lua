local abs, min, towns, goods = math.abs, math.min, 12, 8
local stocks, demands, gold, here = zeros(towns * goods), zeros(towns * goods), 0, 0

---@type fun(town: integer, good: integer): integer
local function shelf(town, good) return town * goods + good + 1 end

---@type fun(town: integer, good: integer): integer
local function price(town, good)
  local at = shelf(town, good)
  return floor((good + 2) * 10 * demands[at] / (stocks[at] + 10)) + 1
end

---@type fun()
local function trade()
  local best, best_town, best_good, best_load = 0, (here + 1) % towns, 0, 0
  for good = 0, goods - 1 do
    local cost = price(here, good)
    local load = min(floor(gold / cost), floor(stocks[shelf(here, good)] / 2), 30)
    for town = 0, towns - 1 do
      local profit = (floor(price(town, good) * 9 / 10) - cost) * load - abs(town - here) * 15
      if profit > best then best, best_town, best_good, best_load = profit, town, good, load end
    end
  end
  local from, to = shelf(here, best_good), shelf(best_town, best_good)
  stocks[from] = stocks[from] - best_load
  stocks[to] = stocks[to] + best_load
  gold, here = gold + best, best_town
end

---@type fun(round: integer): integer
local function kernel(round)
  local total = 0
  gold, here = 200, round % towns
  for i = 0, towns * goods - 1 do
    stocks[i + 1], demands[i + 1] = (i * 29 + round) % 90, 20 + (i * i + round * 3) % 61
  end
  for day = 1, 600 do
    trade()
    gold = gold - floor(gold / 8)
    total = total + floor(gold / 10)
    if day % 7 == 0 then
      for i = 1, towns * goods do stocks[i] = floor(stocks[i] * 3 / 4) + (i - 1) * 5 % 23 end
    end
  end
  return total
end
