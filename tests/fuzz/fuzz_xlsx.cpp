#include "tests/core/io/workbooks.h"
#include "tests/fuzz/invariants.h"

using namespace podium;

// A mutated zip file fails its checksums and never reaches the XML. So input that is not a zip file is taken
// as the parts of a workbook, separated by form feeds, and is packed first.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    QByteArray bytes = fuzz::bytesOf(data, size);
    if (!bytes.startsWith("PK")) {
        const QByteArrayList parts = bytes.split('\f');
        test::WorkbookParts workbook = test::workbookOf({{"Sheet1", parts.value(0)}});
        workbook["xl/sharedStrings.xml"] = "<sst>" + parts.value(1) + "</sst>";
        workbook["xl/styles.xml"] = "<styleSheet>" + parts.value(2) + "</styleSheet>";
        if (parts.size() > 3)
            workbook["xl/workbook.xml"] = parts[3];
        bytes = test::zipped(workbook);
    }
    fuzz::checkImport(importBytes(bytes, "fuzz.xlsx"));
    return 0;
}
