local count, items = 8000, zeros(8000)

---@type fun(list: integer[], low: integer, high: integer)
local function quicksort(list, low, high)
  if high - low < 12 then return end
  local i, j, pivot = low, high, list[floor((low + high) / 2)]
  while i <= j do
    while list[i] < pivot do i = i + 1 end
    while list[j] > pivot do j = j - 1 end
    if i <= j then
      list[i], list[j] = list[j], list[i]
      i, j = i + 1, j - 1
    end
  end
  quicksort(list, low, j)
  quicksort(list, i, high)
end

---@type fun(round: integer): integer
local function kernel(round)
  local list, seed, total = items, round, 0
  for i = 1, count do seed = (seed * 75 + 74) % 65537; list[i] = seed end
  quicksort(list, 1, count)
  for i = 2, count do
    local held, j = list[i], i - 1
    while j >= 1 and list[j] > held do list[j + 1] = list[j]; j = j - 1 end
    list[j + 1] = held
  end
  for i = 1, count, 7 do total = total + list[i] end
  return total
end
