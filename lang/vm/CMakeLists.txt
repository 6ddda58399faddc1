scurry_part(vm SEES text USES Threads::Threads)
