import text from 'escape-html';
import { type DescribedOperation, JSON_TYPE } from './describe-operation.ts';
import { openApiDocument } from './document.ts';
import { fieldHtml, schemaHtml } from './schema-html.ts';

const style = `
:root { color-scheme: light dark; --line: light-dark(#e5e7ea, #262b30); --muted: light-dark(#5a626c, #9ba4ae) }
body { display: flex; gap: 48px; max-width: 1200px; margin: auto; padding: 0 24px; font: 14px/1.55 system-ui, sans-serif;
  color: light-dark(#16191d, #e9ecef); background: light-dark(#fff, #141719) }
nav { position: sticky; top: 0; flex: 0 0 150px; box-sizing: border-box; height: 100vh; padding: 32px 0; overflow: auto }
nav a { display: block; padding: 2px 0; text-decoration: none }
main { flex: 1; min-width: 0; padding: 12px 0 64px; overflow-wrap: anywhere }
a { color: light-dark(#0b6b63, #4fd1c0) }
h2 { margin: 48px 0 0 }
h3, code, b { font: 13px ui-monospace, monospace }
h3 { margin: 0 0 6px; font-size: 15px; font-weight: 600 }
h3 a { float: right; font-size: 12px; font-weight: 400 }
h4 { margin: 12px 0 4px; font-size: 13px }
b { font-weight: 600 }
p { margin: 4px 0 }
section { margin-top: 16px; padding-top: 16px; border-top: 1px solid var(--line) }
ul { margin: 4px 0; padding-left: 16px; list-style: none; border-left: 1px solid var(--line) }
li { padding: 2px 0 }
li p, .note { margin: 0; font-size: 13px; color: var(--muted) }
@media (max-width: 700px) { nav { display: none } }`;

function contentHtml(content: NonNullable<DescribedOperation['requestBody']>['content'] = {}): string {
  return Object.entries(content)
    .map(([type, { schema = {} }]) =>
      type === JSON_TYPE ? schemaHtml(schema) : `<p>As <code>${type}</code></p>`,
    )
    .join('');
}

function operationHtml(route: string, operation: DescribedOperation): string {
  const { operationId: id, summary, description, requestBody, responses } = operation;
  const parameters = operation.parameters.map(({ name, schema, required, in: place }) =>
    fieldHtml(name, schema, `in the ${place}`, required ? 'required' : ''),
  );
  const answers = Object.entries(responses)
    .filter(([status]) => status !== 'default')
    .map(
      ([status, answer]) => `<h4>${status} ${text(answer.description)}</h4>${contentHtml(answer.content)}`,
    );
  return `<section id="${id}"><h3>${route} <a href="#${id}">${id}</a></h3>
<p>${text(summary)}</p><p class="note">${text(description)}</p>
${parameters.length > 0 ? `<h4>Parameters</h4><ul>${parameters.join('')}</ul>` : ''}
${requestBody ? `<h4>Body</h4>${contentHtml(requestBody.content)}` : ''}${answers.join('')}</section>`;
}

/** The whole document as one page with no script, so that the browser's Find searches all of it. */
export function referencePage(): string {
  const { info, paths, components } = openApiDocument;
  const chapters: Record<string, string> = {};
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      const [tag] = operation.tags;
      chapters[tag] = (chapters[tag] ?? '') + operationHtml(`${method.toUpperCase()} ${path}`, operation);
    }
  }
  chapters.Shapes = Object.entries(components.schemas)
    .map(([name, schema]) => `<section id="${name}"><h3>${name}</h3>${schemaHtml(schema)}</section>`)
    .join('');

  const titles = Object.keys(chapters);
  const anchor = (title: string) => `on-${title.toLowerCase().replaceAll(' ', '-')}`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${info.title}</title><link rel="icon" href="/icon.svg"><style>${style}</style>
<nav aria-label="Contents">${titles.map((title) => `<a href="#${anchor(title)}">${title}</a>`).join('')}</nav>
<main><h1>${info.title}</h1><p>${text(info.description).replaceAll('\n\n', '</p><p>')}</p>
<p>Version ${info.version} · <a href="#Error">The error shape</a> · <a href="/api/openapi.json">OpenAPI 3.1</a></p>
${titles.map((title) => `<h2 id="${anchor(title)}">${title}</h2>${chapters[title]}`).join('\n')}</main></html>`;
}
