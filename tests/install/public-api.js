import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** A declaration as a user meets it: without comments, private members or its file's keywords. */
const print = (node) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^(export )?(declare )?/, '')
    .replace(/^\s*(#private|private \w).*\n/gm, '');

/** Each entry's exported names, then every declaration of the package that they lead to. */
export function describePublicApi(folder) {
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const entries = Object.entries(exports)
    .filter(([, { types }]) => types)
    .map(([name, { types }]) => ({ name: join('manyheads', name), file: join(folder, types) }));
  const files = entries.map(({ file }) => file);
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();

  const declarations = new Map();
  function reach(symbol) {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const node of target.declarations ?? []) {
      const isTopLevel =
        ts.isVariableDeclaration(node) || (node.parent && ts.isSourceFile(node.parent));
      const isOurs = node.getSourceFile().fileName.startsWith(folder);
      if (!isTopLevel || !isOurs || declarations.has(node)) continue;
      declarations.set(node, { name: target.name, text: print(node) });
      visit(node);
    }
  }
  function visit(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) reach(symbol);
    ts.forEachChild(node, visit);
  }

  const lists = entries.map(({ name, file }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    const symbols = checker.getExportsOfModule(module);
    symbols.forEach(reach);
    return [`${name} exports:`, ...symbols.map((symbol) => `  ${symbol.name}`).sort()].join('\n');
  });
  const sorted = [...declarations.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return `${[...lists, ...sorted.map(({ text }) => text)].join('\n\n')}\n`;
}
