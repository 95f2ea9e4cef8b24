import path from 'node:path';
import { root } from '../tasks/run.ts';
import { importFault, writeFault } from './import-rules.ts';
import { readSource } from './writers.ts';

interface SourceNode {
  source?: { value?: unknown } | null;
}

interface RuleContext {
  filename: string;
  report(problem: { node: SourceNode; message: string }): void;
}

function create(context: RuleContext): Record<string, (node: SourceNode) => void> {
  const file = path.relative(root, context.filename).replaceAll(path.sep, '/');
  const report = (node: SourceNode, message: string | null): void => {
    if (message) context.report({ node, message });
  };
  const checkImport = (node: SourceNode): void => {
    const specifier = node.source?.value;
    if (typeof specifier === 'string') report(node, importFault(file, specifier, readSource));
  };
  return {
    Program: (node) => report(node, writeFault(file, readSource)),
    ImportDeclaration: checkImport,
    ImportExpression: checkImport,
    TSImportType: checkImport,
    ExportNamedDeclaration: checkImport,
    ExportAllDeclaration: checkImport,
  };
}

export default { meta: { name: 'pilotlight' }, rules: { layers: { create } } };
