const fs = require('node:fs');
const path = require('node:path');
const { assert, eventually, games, test } = require('./session.js');

const script = `global variable(total)
script, add, n, begin
  total += n #: add
  trace value(total) #: trace
end #: added
script, noise (while (true) do (random(1, 6), wait(1)))
script, main, begin
  variable(i, luck)
  spawn script(@noise) #: first
  for (i, 1, 3) do ( #: for
    luck := random(1, 1000000) + microseconds #: dice
    add(i) #: call
    wait(70) #: wait
  )
  game over #: last
end`;

const traces = 'total = 1\ntotal = 3\ntotal = 6\n';

test('stepping back retraces the steps, with the same values', async session => {
  const note = async label => [label, session.tick, await session.values('Locals'), await session.values('Globals')];
  const steps = [await note(await session.runTo(script, ['first']))];
  while (steps.at(-1)[0] !== 'last') steps.push(await note(await session.go('next')));
  assert.equal(session.tick, 210);
  for (const step of steps.slice(0, -1).reverse()) assert.deepEqual(await note(await session.go('stepBack')), step);
  assert.deepEqual(await note(await session.go('stepBack')), steps[0]);
  for (const step of steps.slice(1)) assert.deepEqual(await note(await session.go('next')), step);
  assert.equal(await session.finish(), 0);
  assert.equal(session.output.stdout, traces);
});

test('stepping back leaves a call for its caller, and a fibre for what ran before it', async session => {
  await session.runTo(`script, one, begin
      return(1) #: one
    end
    script, child, begin
      return(one + one) #: child
    end
    script, main, begin
      wait(3)
      spawn script(@child) #: spawn
      wait(5) #: wait
    end`, [{ at: 'one', hitCondition: '2' }]);
  assert.deepEqual(await session.walk('stepBack', 3), ['child', 'wait', 'spawn']);
  assert.equal(session.stop.threadId, 1);
});

test('a trace of a tick that was left halfway is printed once', async session => {
  await session.runTo(script, ['added']);
  assert.deepEqual(await session.walk('stepBack', 3), ['trace', 'add', 'call']);
  await session.breakAt([]);
  assert.equal(await session.finish(), 0);
  assert.equal(session.output.stdout, traces);
});

test('reverse continue stops at earlier breakpoints, then at the start', async session => {
  await session.runTo(script, ['last', { at: 'trace', logMessage: 'n = {n}' }]);
  await session.breakAt([{ at: 'add', condition: 'n <> 2' }, { at: 'trace', logMessage: 'n = {n}' }]);
  for (const [tick, total] of [[140, '3'], [0, '0']]) {
    assert.equal(await session.go('reverseContinue'), 'add');
    assert.deepEqual([session.stop.reason, session.tick, await session.evaluate('total')], ['breakpoint', tick, total]);
  }
  assert.equal(await session.go('reverseContinue'), 'first');
  assert.equal(session.stop.reason, 'entry');
  assert.deepEqual(await session.walk('continue', 2), ['add', 'add']);
  assert.equal(await session.finish(), 0);
  assert.equal(session.output.stdout, traces);
  assert.equal(session.output.console, 'n = 1\nn = 2\nn = 3\n');
});

test('a hit is counted once', async session => {
  await session.runTo(script, [{ at: 'add', hitCondition: '2' }, 'last']);
  assert.equal(await session.go('reverseContinue'), 'first');
  assert.equal(await session.go('continue'), 'add');
  assert.equal(await session.evaluate('n'), '2');
  assert.equal(await session.go('continue'), 'last');
  assert.equal(await session.go('reverseContinue'), 'add');
  assert.equal(await session.evaluate('n'), '2');
});

test('a variable that was set is a part of the past', async session => {
  await session.runTo(script, [{ at: 'add', condition: 'n == 2' }]);
  await session.breakAt([]);
  await session.set('Locals', 'n', '20');
  await session.evaluate('total += 100', 'repl');
  assert.equal(await session.go('stepBack'), 'call');
  assert.equal(await session.evaluate('total'), '1');
  assert.deepEqual(await session.walk('stepIn', 2), ['add', 'trace']);
  assert.equal(await session.evaluate('total'), '121');
  assert.equal(await session.go('stepBack'), 'add');
  assert.deepEqual([await session.evaluate('n'), await session.evaluate('total')], ['20', '101']);

  await session.breakAt(['last']);
  await session.go('continue');
  await session.breakAt(['trace']);
  await session.walk('reverseContinue', 2);
  assert.equal(await session.evaluate('total'), '121');
  await session.breakAt([]);
  await session.finish();
  assert.equal(session.output.stdout, 'total = 1\ntotal = 121\ntotal = 124\n');
});

test('setting a variable in the past makes another future', async session => {
  await session.runTo(script, [{ at: 'add', condition: 'n == 3' }]);
  await session.set('Globals', 'total', '1000');
  await session.breakAt([{ at: 'add', condition: 'n == 2' }]);
  await session.go('reverseContinue');
  await session.set('Globals', 'total', '50');
  assert.equal(await session.finish(), 0);
  assert.equal(session.output.stdout, 'total = 1\ntotal = 3\ntotal = 52\ntotal = 55\n');
});

test('an error can be gone back from, returned to and mended', async session => {
  assert.equal(await session.runTo(`script, main, begin
      variable(guests, share)
      wait(2)
      guests := 0 #: invite
      share := 12 / guests #: divide
      wait(2)
      trace value(share) #: last
    end`, ['last']), 'divide');
  assert.deepEqual(await session.walk('stepBack', 2), ['divide', 'invite']);
  assert.deepEqual([await session.go('continue'), session.stop.reason], ['divide', 'exception']);
  assert.equal(await session.go('continue'), 'last');
  assert.deepEqual([await session.go('reverseContinue'), session.stop.reason], ['divide', 'exception']);
  assert.match((await session.ask('exceptionInfo', { threadId: 1 })).description, /zero/);
  await session.go('stepBack');
  await session.set('Locals', 'guests', '4');
  assert.equal(await session.go('continue'), 'last');
  await session.finish();
  assert.equal(session.output.stdout, 'share = 3\n');
  assert.equal(session.output.stderr.match(/error:/g).length, 1);
});

test('a save is written once, and is not there before it was written', async session => {
  const saves = path.join(session.folder, 'saves');
  await session.runTo(`script, main, begin
      variable(used)
      wait(1)
      used := save slot used(1) #: look
      save in slot(1) #: save
      used += 10 * save slot used(1) #: saved
      wait(1) #: wait
      trace value(used) #: last
    end`, ['wait', 'last'], { saves });
  const file = path.join(saves, fs.readdirSync(saves)[0]);
  fs.utimesSync(file, 1000, 1000);
  assert.deepEqual(await session.walk('stepBack', 3), ['saved', 'save', 'look']);
  assert.deepEqual(await session.walk('continue', 2), ['wait', 'last']);
  assert.deepEqual(await session.walk('reverseContinue', 1), ['wait']);
  await session.breakAt([]);
  await session.finish();
  assert.equal(session.output.stdout, 'used = 10\n');
  assert.equal(fs.statSync(file).mtimeMs, 1000_000);
});

// A headless game could run past the reach of history before the second pause arrives, so this one keeps to the clock.
process.env.SDL_VIDEODRIVER = process.env.SDL_AUDIODRIVER = 'dummy';
test('a pause in an endless loop, or between ticks, can be gone back from', async session => {
  await session.launch(`script, main, begin
      variable(n)
      trace("going")
      while (n >= 0) do (
        n += 1 #: count
      )
      trace("waiting") #: tell
      wait(1000000) #: wait
    end`, { timeLimit: 0, headless: false });
  await session.ask('configurationDone');
  await eventually(() => session.output.stdout);
  await session.go('pause', 1);
  const before = await session.evaluate('n');
  await session.walk('stepBack', 2);
  assert.equal(before - (await session.evaluate('n')), 1);
  await session.set('Locals', 'n', '-5');
  await session.breakAt(['wait']);
  await session.go('continue');
  await session.ask('next', { threadId: 1 });
  await session.go('pause');
  assert.deepEqual(await session.walk('stepBack', 2), ['wait', 'tell']);
});

test('a bundled game can be followed through a jump and back', async session => {
  const hero = path.join(games, 'sidescroller/scripts/hero.hss');
  const lineOf = text => fs.readFileSync(hero, 'utf8').split('\n').findIndex(line => line.includes(text)) + 1;
  const input = session.write('keys.txt', '30 enter\n32\n150 right\n170 right space\n190 right\n');
  await session.launch(null, { game: path.join(games, 'sidescroller'), input, ticks: 400 });
  await session.breakAt([{ line: lineOf('script, launch hero') }], hero);
  await session.go('configurationDone');
  assert.deepEqual(session.frames.map(frame => frame.name), ['launch hero', 'jump if asked', 'update hero', 'play a tick', 'new game']);
  const state = async () => [session.tick, await session.values('Globals'), await session.evaluate('hero pixel y(me)')];
  const atJump = await state();

  const peak = async () => {
    await session.breakAt([{ line: lineOf('script, update hero'), condition: 'hero-vy >= 0' }], hero);
    await session.go('continue');
    return Number(await session.evaluate('hero-y'));
  };
  const usualPeak = await peak();
  await session.breakAt([{ line: lineOf('script, launch hero') }], hero);
  await session.go('reverseContinue');
  assert.deepEqual(await state(), atJump);
  await session.set('Locals', 'speed', 'jump speed / 2');
  assert.ok((await peak()) > usualPeak);
});
