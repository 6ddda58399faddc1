local storeys, lift_count, capacity, waiting, dice = 24, 4, 8, {}, 0

---@alias Lift {storey: integer, heading: integer, load: integer, stops: integer[]}

---@type fun(sides: integer): integer
local function roll(sides)
  dice = (dice * 75 + 74) % 65537
  return dice % sides
end

---@type fun(lift: Lift): boolean
local function wanted_ahead(lift)
  local storey = lift.storey + lift.heading
  while storey >= 1 and storey <= storeys do
    if lift.stops[storey] > 0 or (waiting[storey] > 0 and lift.load < capacity) then return true end
    storey = storey + lift.heading
  end
  return false
end

---@type fun(lift: Lift): integer
local function run_lift(lift)
  local storey, stops = lift.storey, lift.stops
  local tips = stops[storey] * storey
  lift.load, stops[storey] = lift.load - stops[storey], 0
  while waiting[storey] > 0 and lift.load < capacity do
    waiting[storey], lift.load = waiting[storey] - 1, lift.load + 1
    local goal = storey > 1 and 1 or 2 + roll(storeys - 1)
    stops[goal] = stops[goal] + 1
  end
  if wanted_ahead(lift) then lift.storey = storey + lift.heading else lift.heading = -lift.heading end
  return tips
end

---@type fun(round: integer): integer
local function kernel(round)
  local lifts, tips = {}, 0
  dice, waiting = round, zeros(storeys)
  for i = 1, lift_count do lifts[i] = {storey = i * 6 - 5, heading = 1, load = 0, stops = zeros(storeys)} end
  for _ = 1, 2400 do
    if roll(3) == 0 then waiting[1] = waiting[1] + 1 end
    if roll(3) == 0 then
      local storey = roll(storeys) + 1
      waiting[storey] = waiting[storey] + 1
    end
    for i = 1, lift_count do tips = tips + run_lift(lifts[i]) end
  end
  return tips
end
