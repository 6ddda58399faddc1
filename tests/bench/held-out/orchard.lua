local abs, trees, budding, blossoming, fruiting, harvest = math.abs, 200, 0, 1, 2, 0

---@type fun(heap: integer[], due: integer[])
local function postpone_first(heap, due)
  local tree, at, child = heap[1], 1, 2
  while child <= trees do
    if child < trees and due[heap[child + 1]] < due[heap[child]] then child = child + 1 end
    if due[heap[child]] >= due[tree] then break end
    heap[at] = heap[child]
    at, child = child, child * 2
  end
  heap[at] = tree
end

---@type fun(stage: integer, vigour: integer, hour: integer): integer
local function tend(stage, vigour, hour)
  if stage == budding then return floor(2400 / vigour) end
  if stage == blossoming then return 30 + hour % 24 end
  if stage == fruiting then
    harvest = harvest + floor(vigour * (100 - abs(hour % 160 - 80)) / 100)
    return 12
  end
  return 200 - vigour
end

---@type fun(round: integer): integer
local function kernel(round)
  local heap, due, stages, vigours = {}, {}, zeros(trees), {}
  harvest = 0
  for tree = 1, trees do heap[tree], due[tree], vigours[tree] = tree, tree - 1, 10 + ((tree - 1) * 17 + round) % 70 end
  for _ = 1, 5000 do
    local tree = heap[1]
    due[tree] = due[tree] + tend(stages[tree], vigours[tree], due[tree])
    stages[tree] = (stages[tree] + 1) % 4
    postpone_first(heap, due)
  end
  return harvest
end
