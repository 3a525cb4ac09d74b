/* One person's files, among which there may be programs of several files. */
#ifndef WORK_H
#define WORK_H

#include "source.h"
#include "summary.h"

typedef struct WorkFile {
    const char *name, *path;
    const char *plain;  /* the name by which other files know it: a.c for a.c.txt */
    Language *language; /* C++ for a header; NULL unless it is code */
    bool is_header;
    long long attempt; /* higher for one that seems to have been handed in later */
    Summary *summary;  /* once it has been read */
} WorkFile;

typedef struct {
    WorkFile **items;
    size_t count, sources;
    long long source_bytes;
    const char *trouble; /* why files are missing from it, such as a limit; or NULL */
    const char *link;    /* the name of a link that was not followed, or NULL */
    /* A folder that may hold other people's programs too. Its files are added only when wanted. */
    const char *shared;
    WorkFile *preferred; /* the one to take where several could serve a program; or NULL */
} Work;

enum { MOST_WORK_FILES = 2000, MOST_PROGRAMS = 50 };

/* What editors, build tools and virtual environments leave behind. A * ends a beginning. */
extern const char *const LEFTOVERS[];
bool is_leftover(const char *name);
bool is_header_name(const char *name);
/* A file's name without Notepad's .txt. */
const char *without_txt(const char *name);
WorkFile *work_file(const char *path, const char *name);
/* Adds a file, or all that a folder holds but leftovers. Its `name` may be "". */
void work_add(Work *work, const char *path, const char *name);
const Summary *summary_of(WorkFile *file);
bool has_work_file(Work files, const WorkFile *file);
/* The files that have a main(); or, if none has, every source file. */
Work programs_in(const Work *work);
/* The first few names, as a list in a sentence. */
const char *file_names(Work files);

#endif
