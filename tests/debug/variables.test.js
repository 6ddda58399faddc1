const { assert, test } = require('./session.js');

const script = `global variable(3, high score)
global variable(bag)
script, sleeper, dream, begin
  wait(2)
  trace value(dream)
end
script, bump (high score += 1, trace("bumped"), return(high score))
script, main, begin
  variable(outer, shared)
  subscript, inner, depth, begin
    if (depth > 0) then (inner(depth -- 1))
    assert(depth >= 0)
    trace value(depth, shared) #: inner
  end
  outer := 5, shared := 6, high score := 70
  bag := array of(1, array of(2, 3), "hat")
  write global(900, 9)
  $2="café \\"au\\" lait"
  spawn script(@sleeper, 8)
  wait(1)
  inner(1)
  trace value(outer, high score, bag[0], bag[1][1], read global(900), hero pixel x(me))
  trace(2), trace(4)
end`;

async function finishWithoutBreakpoints(session) {
  await session.breakAt([]);
  assert.equal(await session.finish(), 0);
  return session.output.stdout.split('\n');
}

test('scopes show locals, globals and strings', async session => {
  await session.runTo(script, ['inner']);
  assert.deepEqual(await session.values('Locals'), { depth: '0', outer: '5', shared: '6' });
  assert.deepEqual(await session.values('Locals', session.frames[1]), { depth: '1', outer: '5', shared: '6' });
  assert.deepEqual(await session.values('Globals'), { 'high score': '70', bag: '[1, [...], "hat"]' });
  assert.deepEqual(await session.values('Strings'), { $2: '"café \\"au\\" lait"' });
  assert.deepEqual(await session.values('Unnamed globals'), { '[900]': '9' });
});

test('arrays open, in pages', async session => {
  await session.runTo(script, ['inner']);
  const bag = await session.ask('evaluate', { expression: 'bag', context: 'hover' });
  assert.equal(bag.indexedVariables, 3);
  const [nested] = await session.children(bag.variablesReference, { filter: 'indexed', start: 1, count: 1 });
  assert.deepEqual([nested.name, nested.value], ['[1]', '[2, 3]']);
  assert.deepEqual((await session.children(nested.variablesReference)).map(one => one.value), ['2', '3']);
  assert.deepEqual(await session.children(bag.variablesReference, { filter: 'named' }), []);

  await session.evaluate('resize array(bag, 1000000), bag[-1] := 4', 'repl');
  assert.match(await session.evaluate('bag'), /0, \.\.\. 1000000 in all]$/);
  assert.deepEqual((await session.children(bag.variablesReference, { start: 999_999, count: 100 })).map(one => one.value), ['4']);
  await session.evaluate('free array(bag)', 'repl');
  await assert.rejects(session.children(bag.variablesReference), /freed/);
});

test('variables of any frame, fibre or scope can be set', async session => {
  await session.runTo(script, ['inner']);
  assert.equal(await session.set('Locals', 'Shared', 'outer * 2'), '10');
  await session.set('Locals', 'depth', '11', session.frames[1]);
  await session.set('Locals', 'outer', '-12', session.frames[2]);
  const [dreaming] = await session.stack((await session.ask('threads')).threads[1].id);
  await session.set('Locals', 'dream', '13', dreaming);
  await session.set('Globals', 'highscore', '14');
  await session.set('Unnamed globals', '[900]', '15');
  const { variablesReference } = await session.ask('evaluate', { expression: 'bag[1]' });
  await session.ask('setVariable', { variablesReference, name: '[1]', value: '16' });
  assert.equal(await session.set('Strings', '$2', '"thé\\n"'), '"thé\\n"');
  await session.set('Strings', '$4', 'no "quotes" # needed');

  await assert.rejects(session.set('Locals', 'absent', '1'), /no variable 'absent'/);
  await assert.rejects(session.set('Locals', 'depth', '1 +'));
  await assert.rejects(session.set('Locals', 'depth', ' '), /give a number/);
  await assert.rejects(session.set('Strings', '$256', 'x'), /no string 256/);
  await assert.rejects(session.ask('setVariable', { variablesReference, name: '[2]', value: '0' }), /no variable/);
  assert.deepEqual(await finishWithoutBreakpoints(session), [
    'depth = 0, shared = 10', 'depth = 11, shared = 10',
    'outer = -12, high score = 14, bag[0] = 1, bag[1][1] = 16, read global(900) = 15, hero pixel x(me) = 0',
    'thé', '', 'no "quotes" # needed', 'dream = 13', '']);
});

test('hovers and watches change nothing', async session => {
  await session.launch(script);
  await session.finish('configurationDone');
  const untouched = session.output.stdout.split('\n');
  await session.restart();
  await session.runTo(script, ['inner']);
  for (const context of ['hover', 'watch', 'clipboard']) {
    assert.equal(await session.evaluate('bump + shared', context), '77');
    await session.evaluate('outer := 0, bag[0] := 0, $2="", put hero(me, 40, 40)', context);
  }
  assert.equal(await session.evaluate('$2'), '"café \\"au\\" lait"');
  await assert.rejects(session.evaluate('save in slot(1)'), /outside the game/);
  await assert.rejects(session.evaluate('hihg score'), /did you mean `high score`/);
  await assert.rejects(session.evaluate('1 / depth'), /zero/);
  await assert.rejects(session.evaluate('wait(1)'), /cannot wait/);
  await assert.rejects(session.evaluate('while (true) do ()'), /run for a second/);
  assert.deepEqual(await finishWithoutBreakpoints(session), untouched);
});

test('the console changes the game', async session => {
  await session.runTo(script, ['inner']);
  assert.equal(await session.evaluate('bump', 'repl'), '71');
  await session.evaluate('outer += 1, put hero(me, 40, 40)', 'repl');
  assert.equal(await session.evaluate('array of("a new literal", outer)', 'repl'), '["a new literal", 6]');
  const lines = await finishWithoutBreakpoints(session);
  assert.equal(lines[0], 'bumped');
  assert.match(lines[3], /^outer = 6, high score = 71, .*hero pixel x\(me\) = 40$/);
});

test('a slice shows what it is', async session => {
  await session.runTo(script, ['inner']);
  const layer = await session.ask('evaluate', { expression: 'script layer', context: 'hover' });
  assert.match(layer.result, /^\d+ \(script.layer\)$/);
});
