scurry_part(world)
