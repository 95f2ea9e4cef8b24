declare module 'pdfmake' {
  const pdfMake: import('@pilotlight/sync-protocol/paperwork/pdf').PdfMaker;
  export = pdfMake;
}
