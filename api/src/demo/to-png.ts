export async function toPng(svg: string): Promise<Buffer> {
  // Loaded late, since only the demo's first start draws.
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg)).png({ compressionLevel: 3 }).toBuffer();
}
