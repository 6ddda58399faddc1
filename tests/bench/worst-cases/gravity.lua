local xs, ys, vxs, vys, abs = zeros(40), zeros(40), zeros(40), zeros(40), math.abs

---@type fun(round: integer): integer
local function kernel(round)
  for i = 0, 39 do xs[i + 1], ys[i + 1], vxs[i + 1], vys[i + 1] = i * 37 + round, i * i, 0, 0 end
  for _ = 1, 60 do
    for i = 1, 40 do
      for j = 1, 40 do
        local dx, dy = abs(xs[j] - xs[i]), abs(ys[j] - ys[i])
        local gap = dx + dy + 1
        vxs[i] = vxs[i] + floor(dx * 64 / gap)
        vys[i] = vys[i] + floor(dy * 64 / gap)
      end
    end
  end
  return vxs[4] + vys[8]
end
