/** Hands the person a spreadsheet. A cell that begins like a formula stays text. */
export async function downloadCsv(fileName: string, rows: Record<string, unknown>[]): Promise<void> {
  const { default: Papa } = await import('papaparse');
  // The byte-order mark makes Excel read it as UTF-8.
  const file = new Blob(['\uFEFF', Papa.unparse(rows, { escapeFormulae: true })], { type: 'text/csv' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}
