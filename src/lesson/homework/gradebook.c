#include "lesson/homework/gradebook.h"

#include "lesson/course/questions.h"
#include "lesson/course/student_name.h"
#include "lesson/course/task.h"
#include "lesson/games/round_name.h"

#include <stdlib.h>

enum { MOST_UNSET_TASKS = 12 };

/* The hand-ins that are still in play, the latest first. */
struct hand_in_pile {
    const struct hand_in **at;
    int count;
};

static int replies_in(const struct hand_in *hand_in)
{
    struct grade grade = {0};
    for (int i = 0; i < hand_in->count; i++)
        grade_add(&grade, handed_grade(&hand_in->tasks[i]));
    return grade.answered + grade.revealed;
}

static int latest_first(const void *left, const void *right)
{
    const struct hand_in *a = *(const struct hand_in *const *)left,
                         *b = *(const struct hand_in *const *)right;
    if (a->at != b->at)
        return a->at > b->at ? -1 : 1;
    int more = replies_in(b) - replies_in(a);
    size_t a_length = strlen(a->file), b_length = strlen(b->file); /* a copy's name is longer */
    return more                   ? more
           : a_length != b_length ? (a_length < b_length ? -1 : 1)
                                  : strcmp(a->file, b->file);
}

static void add_note(struct gradebook *book, struct grade_note note)
{
    RESERVE(book->notes, book->note_room, book->note_count + 1);
    book->notes[book->note_count++] = note;
}

static int find_task(const struct gradebook *book, const char *name)
{
    for (int i = 0; i < book->task_count; i++)
        if (text_equal(book->tasks[i].name, name))
            return i;
    return -1;
}

static void add_task(struct gradebook *book, const char *name, const char *title)
{
    if (find_task(book, name) >= 0)
        return;
    title = course_ships(name)    ? prose_text(&course_blurb(name)->title)
            : round_is_name(name) ? round_title(name, &book->arena)
            : *title              ? title
                                  : name;
    RESERVE(book->tasks, book->task_room, book->task_count + 1);
    book->tasks[book->task_count++] = (struct graded_task){name, .title = title};
}

static void add_set_tasks(struct gradebook *book, const struct hand_in *hand_in)
{
    for (int i = 0; i < hand_in->count; i++)
        if (hand_in->tasks[i].is_set)
            add_task(book, hand_in->tasks[i].name, prose_text(&hand_in->tasks[i].title));
}

static bool sets_the_same(const struct hand_in *a, const struct hand_in *b)
{
    int i = 0;
    for (; i < a->count && a->tasks[i].is_set; i++)
        if (i == b->count || !b->tasks[i].is_set || !text_equal(a->tasks[i].name, b->tasks[i].name))
            return false;
    return i && (i == b->count || !b->tasks[i].is_set);
}

static bool is_same_student(const struct hand_in *a, const struct hand_in *b)
{
    return text_equal(a->id, b->id) && student_name_equal(a->name, b->name);
}

/* The latest hand-in for the homework that most students have handed in. NULL if none was set. */
static const struct hand_in *usual_homework(const struct hand_in_pile *pile)
{
    const struct hand_in *usual = NULL;
    bool *counted = xcalloc((size_t)pile->count + 1, sizeof *counted);
    for (int i = 0, most = 0; i < pile->count; i++) {
        int students = 0;
        for (int j = counted[i] ? pile->count : i; j < pile->count; j++) {
            if (!sets_the_same(pile->at[i], pile->at[j]))
                continue;
            int same = i;
            while (same < j && !(is_same_student(pile->at[same], pile->at[j]) &&
                                 sets_the_same(pile->at[i], pile->at[same])))
                same++;
            students += same == j;
            counted[j] = true;
        }
        usual = students > most ? pile->at[i] : usual;
        most = MAX(most, students);
    }
    free(counted);
    return usual;
}

static bool has_any_task(const struct gradebook *book, const struct hand_in *hand_in)
{
    for (int i = 0; i < hand_in->count; i++)
        if (find_task(book, hand_in->tasks[i].name) >= 0)
            return true;
    return !book->task_count;
}

static int replies_for(const struct gradebook *book, const struct hand_in *hand_in)
{
    struct grade grade = {0};
    for (int i = 0; i < book->task_count; i++)
        grade_add(&grade, handed_grade(hand_in_task(hand_in, book->tasks[i].name)));
    return grade.answered + grade.revealed;
}

/* Of one student's files it keeps the one with most replies to the homework, and then the latest.
 * A first reply is never taken back, so that is right even if the computer's clock is wrong. */
static void drop_extra_files(struct gradebook *book, struct hand_in_pile *pile)
{
    int kept = 0;
    for (int i = 0; i < pile->count; i++) {
        const struct hand_in *hand_in = pile->at[i];
        int same = 0;
        while (same < kept && !is_same_student(pile->at[same], hand_in))
            same++;
        if (!has_any_task(book, hand_in)) {
            add_note(book, (struct grade_note){NOTE_OTHER_HOMEWORK, hand_in, NULL});
        } else if (same == kept) {
            pile->at[kept++] = hand_in;
        } else if (replies_for(book, hand_in) > replies_for(book, pile->at[same])) {
            add_note(book, (struct grade_note){NOTE_REPEATED, pile->at[same], hand_in});
            pile->at[same] = hand_in;
        } else {
            add_note(book, (struct grade_note){NOTE_REPEATED, hand_in, pile->at[same]});
        }
    }
    pile->count = kept;
}

/* Adds the tasks that no playlist set, the most widely done first. Beside set tasks, only those
 * that half the class did are of interest. */
static void add_unset_tasks(struct gradebook *book, const struct hand_in_pile *pile)
{
    json_t *counts = json_object(), *count;
    const char *name;
    for (int i = 0; i < pile->count; i++)
        for (int t = 0; t < pile->at[i]->count; t++)
            if (find_task(book, name = pile->at[i]->tasks[t].name) < 0)
                json_object_set_new(
                    counts, name,
                    json_integer(json_integer_value(json_object_get(counts, name)) + 1));
    int least = book->task_count ? (pile->count + 1) / 2 : 1;
    for (int added = 0; added < MOST_UNSET_TASKS; added++) {
        const char *best = NULL;
        json_int_t most = least - 1;
        json_object_foreach(counts, name, count)
        {
            best = json_integer_value(count) > most ? name : best;
            most = MAX(most, json_integer_value(count));
        }
        const struct handed_task *task = NULL;
        for (int i = 0; best && !task && i < pile->count; i++)
            task = hand_in_task(pile->at[i], best);
        if (!task)
            break;
        add_task(book, task->name, prose_text(&task->title));
        json_object_del(counts, task->name);
    }
    book->tasks_left_out = (int)json_object_size(counts);
    json_decref(counts);
}

/* Finds the question among those of the last task so far, or adds it in the order of the pages. */
static struct graded_question *question_of(struct gradebook *book, int index, const char *id,
                                           int page)
{
    struct graded_task *task = &book->tasks[index];
    for (int i = task->first; i < book->question_count; i++)
        if (text_equal(book->questions[i].id, id))
            return &book->questions[i];
    RESERVE(book->questions, book->question_room, book->question_count + 1);
    int at = book->question_count++;
    for (; at > task->first && book->questions[at - 1].page > page; at--)
        book->questions[at] = book->questions[at - 1];
    book->questions[at] = (struct graded_question){id, index, .page = page};
    task->count++;
    return &book->questions[at];
}

static void add_questions(struct gradebook *book, int index, const struct hand_in_pile *pile)
{
    struct graded_task *task = &book->tasks[index];
    task->first = book->question_count;
    for (int i = 0; i < pile->count; i++) {
        const struct handed_task *work = hand_in_task(pile->at[i], task->name);
        if (work && !task->pages) {
            task->pages = work->pages;
            task->questions = work->count;
        }
        for (int q = 0; work && q < work->count; q++) {
            const struct handed_question *question = &work->questions[q];
            grade_count(&question_of(book, index, question->id, question->page)->grade,
                        question->reply.kind);
        }
    }
}

/* For a task that the teacher has set, but that is in nobody's file. */
static void add_own_questions(struct gradebook *book, int index, const struct playlist *playlist)
{
    struct graded_task *task = &book->tasks[index];
    struct question_list list = {0};
    for (int i = 0; playlist_task(playlist, i); i++) {
        const char *name = playlist_task(playlist, i);
        struct lesson *lesson = strcmp(task_shared_name(name, playlist, &book->arena), task->name)
                                    ? NULL
                                    : task_begin(name, &(struct error){0});
        if (lesson)
            questions_list(lesson, &list);
        lesson_free(lesson);
    }
    task->pages = list.pages;
    task->questions = list.count;
    for (int i = 0; i < list.count; i++)
        question_of(book, index, arena_text(&book->arena, list.at[i].id), list.at[i].page);
}

static struct graded_student grade_student(const struct gradebook *book,
                                           const struct hand_in *hand_in)
{
    struct graded_student student = {hand_in, hand_in->name, .finished = true};
    for (int i = 0; i < book->task_count; i++) {
        const struct handed_task *work = hand_in_task(hand_in, book->tasks[i].name);
        bool has = work && work->pages;
        student.questions += has ? work->count : book->tasks[i].questions;
        student.finished &= has && work->seen == work->pages;
        grade_add(&student.grade, handed_grade(work));
        for (int q = 0; work && q < work->count; q++)
            student.worked_at = MAX(student.worked_at, work->questions[q].reply.at);
    }
    student.finished &= student.grade.answered + student.grade.revealed == student.questions;
    return student;
}

static int by_name(const void *left, const void *right)
{
    const struct hand_in *a = ((const struct graded_student *)left)->hand_in,
                         *b = ((const struct graded_student *)right)->hand_in;
    int order = text_order(a->name, b->name);
    order = order ? order : text_order(a->file, b->file);
    return order ? order : strcmp(a->id, b->id);
}

static void note_look_alikes(struct gradebook *book, int index)
{
    struct graded_student *student = &book->students[index];
    const struct hand_in *hand_in = student->hand_in, *namesake = NULL, *same_record = NULL;
    int number = 1;
    for (int i = index; i--;) {
        const struct hand_in *other = book->students[i].hand_in;
        if (student_name_equal(other->name, hand_in->name)) {
            namesake = other;
            number++;
        } else if (text_equal(other->id, hand_in->id)) {
            same_record = other;
        }
    }
    if (namesake) {
        student->label = arena_text(
            &book->arena, SAID("homework.namesake", "name", hand_in->name, "number", NUM(number)));
        add_note(book, (struct grade_note){NOTE_SAME_NAME, hand_in, namesake});
    }
    if (same_record)
        add_note(book, (struct grade_note){NOTE_SAME_RECORD, hand_in, same_record});
}

static void choose_homework(struct gradebook *book, struct hand_in_pile *pile,
                            const struct playlist *playlist)
{
    const struct hand_in *usual = playlist ? NULL : usual_homework(pile);
    book->title = playlist ? prose_text(&playlist->title)
                  : usual  ? prose_text(&usual->homework)
                           : "";
    for (int i = 0; playlist && playlist_task(playlist, i); i++) {
        const char *name = playlist_task(playlist, i);
        int slot = playlist_find(playlist, name);
        add_task(book, task_shared_name(name, playlist, &book->arena),
                 slot < 0 ? "" : prose_text(&playlist->slots[slot].blurb.title));
    }
    if (usual)
        add_set_tasks(book, usual);
    drop_extra_files(book, pile);
    /* The teacher may have added a task after some students took their copies. */
    for (int i = 0; usual && i < pile->count; i++)
        if (text_equal(prose_text(&pile->at[i]->homework), book->title))
            add_set_tasks(book, pile->at[i]);
    if (!playlist)
        add_unset_tasks(book, pile);
}

void gradebook_make(struct gradebook *book, const struct hand_in *list,
                    const struct playlist *playlist)
{
    struct hand_in_pile pile = {0};
    size_t count = 0;
    *book = (struct gradebook){0};
    for (const struct hand_in *at = list; at; at = at->next)
        count++;
    pile.at = arena_alloc(&book->arena, count + 1, sizeof(struct hand_in *));
    for (; list; list = list->next)
        pile.at[pile.count++] = list;
    qsort((void *)pile.at, count, sizeof(struct hand_in *), latest_first);

    choose_homework(book, &pile, playlist);
    for (int i = 0; i < book->task_count; i++) {
        add_questions(book, i, &pile);
        if (playlist && !book->tasks[i].pages)
            add_own_questions(book, i, playlist);
    }
    book->students = arena_alloc(&book->arena, count + 1, sizeof *book->students);
    for (; book->student_count < pile.count; book->student_count++)
        book->students[book->student_count] = grade_student(book, pile.at[book->student_count]);
    qsort(book->students, (size_t)book->student_count, sizeof *book->students, by_name);
    for (int i = 0; i < book->student_count; i++)
        note_look_alikes(book, i);
}

void gradebook_free(struct gradebook *book)
{
    free(book->tasks);
    free(book->questions);
    free(book->notes);
    arena_free(&book->arena);
}

const struct handed_task *gradebook_work(const struct gradebook *book, int student, int task)
{
    const struct handed_task *work =
        hand_in_task(book->students[student].hand_in, book->tasks[task].name);
    return work && work->pages ? work : NULL;
}

const struct reply *gradebook_reply(const struct gradebook *book, int student, int question)
{
    const struct graded_question *graded = &book->questions[question];
    const struct handed_question *handed =
        handed_question(gradebook_work(book, student, graded->task), graded->id);
    return handed ? &handed->reply : NULL;
}

int grade_missed(struct grade grade)
{
    return grade.answered - grade.right + grade.revealed;
}

/* Between questions missed equally often, wrong answers say more than reveals. */
static bool is_worse(struct grade a, struct grade b)
{
    return grade_missed(a) != grade_missed(b) ? grade_missed(a) > grade_missed(b)
                                              : a.revealed < b.revealed;
}

int gradebook_most_missed(const struct gradebook *book, int *questions, int room)
{
    int count = 0;
    for (int i = 0; i < book->question_count; i++) {
        struct grade grade = book->questions[i].grade;
        if (!grade_missed(grade))
            continue;
        int at = count;
        for (; at && is_worse(grade, book->questions[questions[at - 1]].grade); at--)
            if (at < room)
                questions[at] = questions[at - 1];
        if (at < room)
            questions[at] = i;
        count = MIN(count + 1, room);
    }
    return count;
}

int gradebook_commonest_wrong(const struct gradebook *book, int question,
                              const struct reply **reply)
{
    json_t *counts = json_object();
    json_int_t most = 0;
    for (int i = 0; i < book->student_count; i++) {
        const struct reply *given = gradebook_reply(book, i, question);
        if (!given || given->kind != REPLY_WRONG || !*given->answer)
            continue;
        /* A choice goes by its number, since students may work in different languages. */
        const char *key = FORMAT("%d %s", given->choice, given->choice ? "" : given->answer);
        json_int_t count = json_integer_value(json_object_get(counts, key)) + 1;
        json_object_set_new(counts, key, json_integer(count));
        *reply = count > most ? given : *reply;
        most = MAX(most, count);
    }
    json_decref(counts);
    return (int)most;
}
