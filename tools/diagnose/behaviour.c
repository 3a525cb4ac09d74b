/* What a program's answers to many cases say about its mistake. */
#include "evidence.h"

/* For a failure that no small case shows: cases of about its own size. */
static Survey survey_larger_cases(const Inquiry *inquiry)
{
    Case test = case_of(inquiry->shape, &inquiry->cases.items[0]);
    const int side = test.rows ? (test.rows > test.cols ? test.rows : test.cols) : test.count + 8;
    case_free(&test);
    Random random = {5};
    Batch cases = {0};
    for (size_t items = 0; cases.count < 400 && items < 200000;) {
        batch_add(&cases,
                  generate_instance(inquiry->shape, &random, side < 50 ? 2 * side + 2 : 100));
        items += instance_size(inquiry->shape, &cases.items[cases.count - 1]);
    }
    return survey_cases(inquiry, cases, false);
}

/* A pattern has to hold for the counterexample that is shown, too. */
static void add_counterexample(const Inquiry *inquiry, Survey *survey)
{
    const Trial *const failure = &inquiry->failure;
    if (inquiry->cases.count != 1 || inquiry->shape->least_cases > 1) return;
    batch_add(&survey->cases, instance_copy(inquiry->cases.items));
    survey->seen = resize(survey->seen, survey->cases.count, sizeof *survey->seen);
    survey->seen[survey->cases.count - 1] = (Observation){
        failure->result.verdict, string_of(span_trim(span_of(&failure->expected))),
        string_of(span_trim(span_of(&failure->result.output))), failure->result.cause};
    survey->run++, survey->failed++;
}

/* grade groups students by the topic, so that names the kind of case. */
static void describe_survey(const Inquiry *inquiry, const Survey *survey, Behaviour *behaviour)
{
    const Pattern pattern = find_pattern(inquiry, survey);
    const char *const how = describe_wrong_answers(inquiry, survey);
    behaviour->flaw = commonest_flaw(inquiry, survey);
    behaviour->exact = pattern.cases && pattern.count == survey->failed && !pattern.by_answer;
    behaviour->vague = !how && !behaviour->exact && pattern.by_count;
    if (!pattern.cases && !how) return;
    Finding *const finding = &behaviour->pattern;
    finding->topic = pattern.cases ? format(_("It fails only where %s"), pattern.cases)
                                   : _("The wrong answers are alike");
    finding->text =
        pattern.cases
            ? format(_("It is wrong on %zu of %zu such cases, and on none of the other %zu."),
                     survey->failed, pattern.count, survey->run - pattern.count)
            : format(_("It is wrong on %zu of %zu cases."), survey->failed, survey->run);
    if (how) finding->text = format(_("%s %s"), finding->text, how);
}

Behaviour study_behaviour(Inquiry *inquiry)
{
    enum { FEW_FAILURES = 5 };
    Behaviour behaviour = {.match = UNKNOWN_MISTAKE};
    if (!inquiry->cases.count) return behaviour;
    const long deadline_ms = allow_percent(25);
    Survey survey = survey_probes(inquiry);
    behaviour.match = match_known_mistakes(inquiry, &survey);
    if (!behaviour.match && !inquiry->state_survives) {
        if (survey.failed < FEW_FAILURES) {
            survey_free(&survey);
            survey = survey_larger_cases(inquiry);
        }
        add_counterexample(inquiry, &survey);
        describe_survey(inquiry, &survey, &behaviour);
    }
    if (inquiry->problem->checker && !behaviour.flaw.topic &&
        is_mismatch(inquiry->failure.result.verdict))
        behaviour.flaw =
            (Finding){.topic = format(_("The checker says \"%s\""), inquiry->failure.result.cause),
                      .text = _("That is its reason for the input above.")};
    survey_free(&survey);
    set_deadline(deadline_ms);
    return behaviour;
}
