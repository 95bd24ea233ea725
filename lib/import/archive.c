/* Zip files: an office file, or entries. A member's name is only ever shown, never opened. */
#include "base/language.h"
#include "import/unpack.h"
#include "read/packed.h"

#include <fi/file.h>

#include <string.h>

/* A picture is told by its first bytes, and the rest of it is not unpacked. */
static const char *read_member(fi_archive *archive, zip_uint64_t index, fi_buffer *bytes)
{
    enum { PIECE = 16 << 10 };
    zip_file_t *file = zip_fopen_index(archive->zip, index, 0);
    if (!file)
        return zip_error_code_zip(zip_get_error(archive->zip)) == ZIP_ER_NOPASSWD
                   ? _("it has a password; pack it again without one")
                   : fi_arena_print(&archive->arena, _("it cannot be unpacked: %s"),
                                    zip_strerror(archive->zip));
    const char *fault = NULL;
    zip_int64_t got = 0;
    while (!fault && (got = zip_fread(file, fi_buffer_reserve(bytes, PIECE), PIECE)) > 0 &&
           fi_unpacker_count_bytes(archive->unpacker, (size_t)got)) {
        bytes->length += (size_t)got;
        if (bytes->length == (size_t)got && !fi_packing_of(fi_buffer_slice(bytes), ""))
            fault = fi_why_not_text(fi_buffer_slice(bytes));
    }
    if (got < 0)
        fault = fi_arena_print(&archive->arena, _("it is damaged: %s"), zip_file_strerror(file));
    zip_fclose(file);
    return fault ? fault : archive->unpacker->refusal;
}

fi_slice fi_archive_read(fi_archive *archive, const char *name)
{
    const zip_int64_t index =
        archive->fault ? -1 : zip_name_locate(archive->zip, name, ZIP_FL_NOCASE);
    fi_buffer bytes = {0};
    if (index >= 0 && fi_unpacker_count_members(archive->unpacker, 1))
        archive->fault = read_member(archive, (zip_uint64_t)index, &bytes);
    const size_t length = archive->fault ? 0 : bytes.length;
    bytes.length = length;
    return (fi_slice){fi_buffer_finish(&bytes, &archive->arena), length};
}

static bool is_an_entry(fi_arena *arena, const char *name)
{
    const fi_names steps = fi_names_split(arena, name ? name : "", '/');
    for (size_t i = 0; i < steps.count; i++)
        if (fi_is_litter(steps.items[i]) && strcmp(steps.items[i], ".") != 0 &&
            strcmp(steps.items[i], "..") != 0)
            return false;
    return steps.count && !fi_path_has_extension(name, "/");
}

static void unpack_entries(fi_archive *archive, fi_part outer)
{
    fi_unpacker *unpacker = archive->unpacker;
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(archive->zip, 0);
    size_t entries = 0;
    const char *last = NULL;
    if (!fi_unpacker_count_members(unpacker, count))
        return;
    for (zip_uint64_t i = 0; i < count; i++)
        entries += is_an_entry(&archive->arena, zip_get_name(archive->zip, i, 0));
    for (zip_uint64_t i = 0; i < count && !unpacker->refusal;
         i++, fi_arena_reset(&archive->arena)) {
        const char *name = zip_get_name(archive->zip, i, 0);
        if (!is_an_entry(&archive->arena, name))
            continue;
        /* Whoever sends several entries is not the player of each. */
        fi_part part = entries > 1 ? (fi_part){.kind = FI_PART_FILE} : outer;
        part.place = fi_part_within(&archive->arena, outer.place, name);
        part.title = fi_path_name(name);
        /* "Ann/reserves.txt" belongs to the list before it in that folder. */
        const size_t folder = (size_t)(part.title - name);
        unpacker->group +=
            last && (fi_title_zone(NULL, part.title, &(fi_slice){0}) == FI_MAIN ||
                     fi_path_name(last) != last + folder || strncmp(last, name, folder) != 0);
        last = name;
        fi_buffer bytes = {0};
        const char *fault = read_member(archive, i, &bytes);
        if (fault)
            fi_unpack_fail(unpacker, part, fault);
        else
            fi_unpack_any(unpacker, part, fi_buffer_slice(&bytes));
        fi_buffer_release(&bytes);
    }
    if (!entries)
        archive->fault = _("this archive holds no files");
}

static bool has(const fi_archive *archive, const char *name)
{
    return zip_name_locate(archive->zip, name, ZIP_FL_NOCASE) >= 0;
}

static void unpack_members(fi_archive *archive, fi_part part)
{
    if (has(archive, "xl/workbook.xml")) {
        fi_unpack_xlsx(archive, part);
    } else if (has(archive, "word/document.xml") || has(archive, "word/document2.xml")) {
        fi_unpack_docx(archive, part);
    } else if (has(archive, "mimetype") && has(archive, "content.xml")) {
        const fi_slice content = fi_archive_read(archive, "content.xml");
        if (!archive->fault)
            fi_unpack_open_document(archive->unpacker, part, content);
    } else if (has(archive, "[Content_Types].xml") || has(archive, "Index/Document.iwa")) {
        archive->fault =
            _("this kind of office file is not read; save it as .xlsx, .ods, .docx or .odt");
    } else {
        unpack_entries(archive, part);
    }
}

void fi_unpack_zip(fi_unpacker *unpacker, fi_part part, fi_slice bytes)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.length, 0, &error);
    fi_archive archive = {unpacker,
                          .zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL};
    if (archive.zip) {
        unpack_members(&archive, part);
        zip_discard(archive.zip);
    } else {
        archive.fault = fi_arena_print(
            &archive.arena,
            _("this archive or document is damaged or cut short (%s); ask for it again"),
            zip_error_strerror(&error));
        zip_source_free(source);
    }
    if (archive.fault)
        fi_unpack_fail(unpacker, part, archive.fault);
    zip_error_fini(&error);
    fi_arena_release(&archive.arena);
}
