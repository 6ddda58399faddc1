scurry_part(builtins SEES vm world)
