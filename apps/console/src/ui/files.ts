export function saveFile(fileName: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Hands the person a spreadsheet. A cell that begins like a formula stays text. */
export async function downloadCsv(fileName: string, rows: object[]): Promise<void> {
  const { default: Papa } = await import('papaparse');
  // The byte-order mark makes Excel read it as UTF-8.
  saveFile(
    fileName,
    new Blob(['\uFEFF', Papa.unparse(rows, { escapeFormulae: true })], { type: 'text/csv' }),
  );
}

export const base64Of = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
