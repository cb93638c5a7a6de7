// Generates the spec that the Worker serves. --write also saves openapi.yaml; --check fails if that is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { Document, isScalar, visit } from 'yaml';
import manifest from '../package.json' with { type: 'json' };
import { buildSpec } from '../src/http/spec/build-spec.ts';

function formatYaml(json: string): string {
  const document = new Document(JSON.parse(json));
  visit(document, {
    Map(_, mapping): void {
      mapping.flow = mapping.items.length === 1 && (mapping.has('$ref') || isScalar(mapping.get('type', true)));
    },
    Seq(_, sequence): void {
      sequence.flow = sequence.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

const json = JSON.stringify(buildSpec(manifest.version));
const yaml = formatYaml(json);
const formatConstant = (name: string, text: string): string =>
  `export const ${name}: string = ${JSON.stringify(text)};\n`;

if (process.argv.includes('--check')) {
  if (readFileSync('openapi.yaml', 'utf8') !== yaml) throw new Error('openapi.yaml is stale: run `npm run spec`');
} else writeFileSync('generated/spec.ts', formatConstant('SPEC_JSON', json) + formatConstant('SPEC_YAML', yaml));
if (process.argv.includes('--write')) writeFileSync('openapi.yaml', yaml);
