const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { assert, eventually, test } = require('./session.js');

const counting = `global variable(total)
script, main, begin #: header
  variable(i)
  # Count to ten. #: comment

  for (i, 1, 10) do ( #: for
    total += i #: add
    wait(1)
  )
  trace value(total) #: trace
end
# The end. #: after`;

async function valuesAtStops(session, expression, count) {
  const values = [await session.evaluate(expression)];
  while (values.length < count) {
    await session.go('continue');
    values.push(await session.evaluate(expression));
  }
  assert.equal(await session.finish(), 0);
  return values.join();
}

test("the client's own check of a breakpoint passes", async session => {
  session.write('main.hss', counting);
  await session.client.hitBreakpoint({ game: session.file, headless: true }, { path: session.file, line: session.line('add') });
});

test('a breakpoint moves to the next line with code', async session => {
  await session.launch(counting);
  const placed = await session.breakAt(['header', 'comment', 'after']);
  assert.deepEqual(placed.map(one => one.verified && one.line), [session.line('for'), session.line('for'), false]);
  assert.match(placed[2].message, /no code/);
  assert.match((await session.breakAt([{ line: 1 }], session.write('other.hss', '')))[0].message, /does not include/);
  assert.equal(await session.go('configurationDone'), 'for');
  assert.deepEqual(session.stop.hitBreakpointIds, [placed[0].id, placed[1].id]);
});

test('one that is set before the launch is verified by it, in the lines of the client', async session => {
  session.write('main.hss', counting);
  await session.client.initializeRequest({ adapterID: 'scurry', linesStartAt1: false, columnsStartAt1: false });
  const [pending] = await session.breakAt([{ line: session.line('comment') - 1 }]);
  assert.deepEqual([pending.verified, pending.reason], [false, 'pending']);
  await session.ask('configurationDone');
  await session.ask('launch', { game: 'main.hss', headless: true });
  const { breakpoint } = await session.take('breakpoint');
  assert.deepEqual([breakpoint.id, breakpoint.verified, breakpoint.line], [pending.id, true, session.line('for') - 1]);
  await session.stopped();
  assert.deepEqual([session.frames[0].line, session.frames[0].column], [session.line('for') - 1, 2]);
});

test('they can be set and cleared while the game runs', async session => {
  await session.launch(`global variable(done)
    script, main, begin
      trace("going")
      while (not(done)) do (
        wait(1) #: wait
      )
    end`);
  await session.ask('configurationDone');
  await eventually(() => session.output.stdout);
  await session.breakAt(['wait']);
  assert.equal(await session.stopped(), 'wait');
  await session.breakAt([]);
  await session.ask('continue', { threadId: 1 });
  await session.go('pause');
  assert.equal(session.stop.reason, 'pause');
});

test('a line stops only when it runs, and once', async session => {
  const first = await session.runTo(`script, sum, a, b (return(a + b))
    script, main, begin
      variable(i)
      while (true) do (
        i := sum(i, #: long
                 sum(1, 0))
        if (i == 2) then (
          break #: break
        )
      )
    end #: end`, ['long', 'break', 'end']);
  assert.deepEqual([first, ...(await session.walk('continue', 3))], ['long', 'long', 'break', 'end']);
});

test('paths may have spaces, accents and links, and files any line ends', async session => {
  const real = session.write('jeu d’été/scripts/héros fort.hss', '\ufeffscript, leap, begin\r\n\r\n  $1="😀", trace(1) #: leap\r\nend\r\n');
  session.write('jeu d’été/scripts/main.hss', 'include, "héros fort.hss"\nplotscript, new game (leap)');
  fs.symlinkSync('jeu d’été', path.join(session.folder, 'link'));
  const linked = real.replace('jeu d’été', 'link');
  for (const [game, file] of [['link', real], ['jeu d’été', linked]]) {
    await session.restart();
    await session.launch(null, { game });
    await session.breakAt(['leap'], file);
    assert.equal(await session.go('configurationDone'), 'leap');
    assert.equal(session.frames[0].source.path, file);
  }
});

test('a client may name files by URI', async session => {
  const uri = require('node:url').pathToFileURL(session.write('un été.hss', counting)).href;
  await session.client.initializeRequest({ adapterID: 'scurry', pathFormat: 'uri' });
  await session.ask('launch', { game: 'un été.hss', headless: true });
  await session.ask('setBreakpoints', { source: { path: uri }, breakpoints: [{ line: 7 }] });
  await session.ask('configurationDone');
  const [frame] = await session.stack((await session.take('stopped')).threadId);
  assert.deepEqual([frame.source.path, frame.line], [uri, 7]);
});

test("a zipped game's text comes from the debugger", async session => {
  session.write('game/scripts/main.hss', counting);
  session.write('game/game.toml', '');
  execFileSync('zip', ['-qr', 'game.zip', 'game'], { cwd: session.folder });
  await session.launch(null, { game: 'game.zip', stopOnEntry: true });
  await session.go('configurationDone');
  const { source } = session.frames[0];
  assert.equal((await session.ask('source', { sourceReference: source.sourceReference })).content, counting);
  await session.ask('setBreakpoints', { source, breakpoints: [{ line: 10 }] });
  assert.equal(await session.go('continue'), 10);
});

test('a condition sees locals and globals, and changes nothing', async session => {
  await session.runTo(counting, [{ at: 'add', condition: 'total += 100, i > 8 || total == 103' }]);
  assert.equal(await valuesAtStops(session, 'i', 3), '3,9,10');
  assert.equal(session.output.stdout, 'total = 55\n');
});

test('a faulty condition is refused, and one that fails stops the game', async session => {
  await session.launch(counting);
  const [unknown, count] = await session.breakAt([
    { at: 'add', condition: 'j > 1' }, { at: 'add', hitCondition: 'often' }, { at: 'trace', condition: '1 / (i -- 11)' }]);
  assert.deepEqual([unknown.verified, count.verified], [false, false]);
  assert.match(unknown.message, /unknown name/);
  assert.equal(await session.go('configurationDone'), 'trace');
  assert.match(session.output.console, /condition failed: .*zero/);
});

for (const [hitCondition, condition, expected] of [['3', '', '3'], ['>= 9', '', '9,10'], ['<2', '', '1'], ['% 2', 'i > 5', '7,9']])
  test(`the hit count ${hitCondition} stops at ${expected}`, async session => {
    await session.runTo(counting, [{ at: 'add', hitCondition, condition }]);
    assert.equal(await valuesAtStops(session, 'i', expected.split(',').length), expected);
  });

test('a logpoint prints and does not stop', async session => {
  await session.launch(counting);
  await session.breakAt([{ at: 'add', condition: 'i < 3', logMessage: 'i is {i}, twice {i * 2} {' }]);
  assert.equal(await session.finish('configurationDone'), 0);
  assert.equal(session.output.console, 'i is 1, twice 2 {\ni is 2, twice 4 {\n');
});

test('breakpoints follow their lines through a reload', async session => {
  const script = (above, step) => `global variable(n)${above}
    script, main, begin
      while (true) do (
        wait(1)
        n += ${step}
        if (n < 0) then (
          trace("below") #: below
        )
      )
    end`;
  await session.launch(script('', 0));
  const [placed] = await session.breakAt([{ at: 'below', condition: 'n == -10' }]);
  await session.ask('configurationDone');

  session.write('main.hss', script('\noops(', 0));
  await eventually(() => session.output.console.includes('runs on as it was'));
  assert.match(session.output.stderr, /main.hss:\d+:\d+: error/);

  session.write('main.hss', script('\n\n\n', -5));
  assert.equal(await session.stopped(), 'below');
  assert.equal((await session.take('breakpoint')).breakpoint.line, placed.line + 3);
  assert.equal(session.output.stdout, 'below\n');

  await session.go('reverseContinue');
  assert.match(session.output.console, /cannot go further back/);
  assert.equal(await session.evaluate('n'), '0');
  assert.equal(await session.go('continue'), 'below');
  assert.equal(await session.evaluate('n'), '-10');
});
