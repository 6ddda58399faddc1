local side, distances, queue = 128, zeros(16384), zeros(16384)

---@type fun(round: integer): integer
local function kernel(round)
  local head, tail, steps, total = 1, 2, 0, 0
  ---@type fun(cell: integer)
  local function visit(cell)
    if distances[cell] == 0 then distances[cell] = steps; queue[tail] = cell; tail = tail + 1 end
  end

  for i = 0, side * side - 1 do
    distances[i + 1] = (i < side or i >= side * (side - 1) or i % side == 0 or (i * i + round * i) % 23 < 4) and -1 or 0
  end
  distances[side * 64 + 65] = 1; queue[1] = side * 64 + 65
  while head < tail do
    local at = queue[head]; head = head + 1
    steps = distances[at] + 1; total = total + steps
    visit(at - 1); visit(at + 1); visit(at - side); visit(at + side)
  end
  return total
end
