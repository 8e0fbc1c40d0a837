/** The memory that the pages of these IntLogs take. */
export const bytesOf = (...logs) => logs.flatMap(({ pages }) => pages).reduce((sum, page) => sum + page.byteLength, 0);
