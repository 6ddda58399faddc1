local min, max, covered, opened, flagged = math.min, math.max, 0, 1, 2
local columns, rows, mines, marks = 0, 0, {}, {}

---@type fun(grid: integer[], x: integer, y: integer, wanted: integer): integer
local function count_around(grid, x, y, wanted)
  local count = 0
  for j = max(y - 1, 0), min(y + 1, rows - 1) do
    for i = max(x - 1, 1), min(x + 1, columns) do
      if grid[j * columns + i] == wanted then count = count + 1 end
    end
  end
  return count
end

---@type fun(x: integer, y: integer, mark: integer)
local function mark_around(x, y, mark)
  for j = max(y - 1, 0), min(y + 1, rows - 1) do
    for i = max(x - 1, 1), min(x + 1, columns) do
      if marks[j * columns + i] == covered then marks[j * columns + i] = mark end
    end
  end
end

---@type fun(): integer
local function sweep()
  local moves = 0
  for y = 0, rows - 1 do
    for x = 1, columns do
      local unknown = marks[y * columns + x] == opened and count_around(marks, x, y, covered) or 0
      if unknown > 0 then
        local missing = count_around(mines, x, y, 1) - count_around(marks, x, y, flagged)
        if missing == 0 then
          mark_around(x, y, opened)
          moves = moves + 1
        elseif missing == unknown then
          mark_around(x, y, flagged)
          moves = moves + 1
        end
      end
    end
  end
  return moves
end

---@type fun(round: integer): integer
local function kernel(round)
  local noise, total = round, 0
  for level = 1, 4 do
    columns, rows = 10 + level * 5 + round % 4, 8 + level * 2
    mines, marks = zeros(columns * rows), zeros(columns * rows)
    for i = 1, columns * rows do
      noise = (noise * 75 + 74) % 65537
      if noise % 8 == 0 then mines[i] = 1 elseif noise % 23 == 0 then marks[i] = opened end
    end
    local moves = sweep()
    while moves > 0 do total, moves = total + moves * level + 1, sweep() end
  end
  return total
end
