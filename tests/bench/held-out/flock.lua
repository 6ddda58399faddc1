local birds, round_down, sqrt, min, max = 60, math.floor, math.sqrt, math.min, math.max
local xs, ys = zeros(birds), zeros(birds)

---@type fun(n: integer): integer
local function sign(n) return n > 0 and 1 or n < 0 and -1 or 0 end

---@type fun(bird: integer)
local function steer(bird)
  local push_x, push_y = 0, 0
  for other = 1, birds do
    local dx, dy = xs[bird] - xs[other], ys[bird] - ys[other]
    if dx * dx + dy * dy < 10000 then
      local apart = round_down(sqrt(dx * dx + dy * dy) + 0.5)
      push_x, push_y = push_x + sign(dx) * (100 - apart), push_y + sign(dy) * (100 - apart)
    end
  end
  xs[bird] = (xs[bird] + max(-9, min(push_x, 9)) + 803) % 800
  ys[bird] = (ys[bird] + max(-9, min(push_y, 9)) + 501) % 500
end

---@type fun(round: integer): integer
local function kernel(round)
  local total = 0
  for bird = 0, birds - 1 do xs[bird + 1], ys[bird + 1] = (bird * 97 + round) % 800, bird * 61 % 500 end
  for _ = 1, 40 do
    for bird = 1, birds do steer(bird) end
  end
  for bird = 1, birds do total = total + xs[bird] + ys[bird] end
  return total
end
