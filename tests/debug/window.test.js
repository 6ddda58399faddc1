// In a real window, on the display that run.sh has started.
const { spawnSync } = require('node:child_process');
const { assert, eventually, test } = require('./session.js');

const run = (command, ...words) => spawnSync(command, words, { encoding: 'utf8' }).stdout.trim();

test('a game in a window stops, goes back over the keys that were pressed, and can be closed while stopped', async session => {
  await session.launch(`global variable(steps)
    script, main, begin
      trace("going")
      while (true) do (
        wait(1)
        if (key is pressed(key:space)) then (
          steps += 1 #: step
        )
      )
    end`, { headless: false });
  await session.breakAt(['step']);
  await session.ask('configurationDone');
  await eventually(() => session.output.stdout && run('xdotool', 'getactivewindow'));
  const window = run('xdotool', 'getactivewindow');

  run('xdotool', 'keydown', 'space');
  assert.equal(await session.stopped(), 'step');
  const { tick } = session;
  await session.walk('continue', 2);
  run('xdotool', 'keyup', 'space');
  await session.walk('reverseContinue', 2);
  assert.deepEqual([session.tick, await session.evaluate('steps')], [tick, '0']);
  await session.walk('continue', 2);
  assert.deepEqual([session.tick, await session.evaluate('steps')], [tick + 2, '2']);

  // Only a window that still handles its events draws itself again at another size.
  const picture = () => run('import', '-silent', '-window', window, '-trim', '-format', '%wx%h %k', 'info:');
  const before = picture();
  run('xdotool', 'windowsize', window, '320', '200');
  await eventually(() => picture() !== before && !picture().endsWith(' 1'));

  run('xdotool', 'key', 'alt+F4');
  assert.equal((await session.take('exited')).exitCode, 0);
  await session.take('terminated');
  assert.equal(session.output.stdout, 'going\n');
});

test('in a window, an endless loop can be paused and an error stops in the debugger', async session => {
  await session.launch(`script, main, begin
      variable(n)
      n := 1 / n #: divide
      trace("going")
      while (true) do (n += 1) #: loop
    end`, { headless: false, timeLimit: 0 });
  assert.equal(await session.go('configurationDone'), 'divide');
  await session.ask('continue', { threadId: 1 });
  await eventually(() => session.output.stdout);
  assert.equal(await session.go('pause'), 'loop');
  await session.ask('continue', { threadId: 1 });
  await session.ask('disconnect');
  assert.equal(await session.closed, 0);
});
