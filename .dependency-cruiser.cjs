// Lowest first: a folder imports only from those before it.
const LAYERS = [
  'engine',
  'agents',
  'learner',
  'analysis',
  'bridges',
  'input',
  'replay',
  'drawing',
  'runner',
  'check',
  'store',
  'studies',
  'report',
  'live',
  'cli',
];
// The contract names the type of a scene, which imports nothing.
const SCENE = '^src/drawing/scene\\.ts$';
const PORTABLE =
  '^src/(engine/|agents/|analysis/|drawing/|replay/[^/]+$|report/(result-figures|result-words|best-agent-text)\\.ts|authoring\\.ts)';

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: `${layer}-imports-only-lower-layers`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: [`^src/(${LAYERS.slice(0, index + 1).join('|')})/`, SCENE] },
    })),
    {
      name: 'portable-code-uses-no-node-api',
      severity: 'error',
      from: { path: PORTABLE },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'authoring-imports-only-portable-code',
      severity: 'error',
      from: { path: '^src/authoring\\.ts' },
      to: { path: '^src/', pathNot: PORTABLE },
    },
    {
      name: 'games-import-only-playproof',
      severity: 'error',
      from: { path: '^games/([^/]+)/' },
      to: { pathNot: ['^games/$1/', '^src/index\\.ts$'] },
    },
    {
      name: 'pages-take-only-types-from-node-code',
      severity: 'error',
      from: { path: '^web/' },
      to: { path: '^src/', pathNot: PORTABLE, dependencyTypesNot: ['type-only'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
